//! Misbehaves as `RUNAWAY` says, after adding its process number to the file `PIDS`.

use std::io::{Write, stderr, stdout};
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::{env, fs, hint, process, thread, time::Duration};

fn await_file(path: &Path) {
    while !path.exists() {
        thread::sleep(Duration::from_millis(5));
    }
}

fn main() {
    let pids = env::var("PIDS").unwrap();
    let lines = || fs::read_to_string(&pids).unwrap().lines().count();
    let mut file = fs::File::options().create(true).append(true).open(&pids).unwrap();
    file.write_all(format!("{}\n", process::id()).as_bytes()).unwrap();
    let is_first_here = fs::File::create_new(env::temp_dir().join("litter")).is_ok();
    let child = |behaviour: &str| {
        let mut command = process::Command::new(env::current_exe().unwrap());
        command.env("RUNAWAY", behaviour);
        command
    };
    match env::var("RUNAWAY").unwrap().as_str() {
        "loop" => loop {
            hint::spin_loop()
        },
        "wrong, then sleep" if lines() == 1 => {}
        "sleep" | "wrong, then sleep" => {
            fs::write(env::temp_dir().join("asleep"), "").unwrap();
            thread::sleep(Duration::from_secs(600));
        }
        "never read" => println!("1"),
        "flood stdout" => while stdout().write_all(&[b'x'; 4096]).is_ok() {},
        "flood stderr" => while stderr().write_all(&[b'x'; 4096]).is_ok() {},
        "allocate" => {
            // Bounded, in case the judge fails to stop it.
            let _all: Vec<_> = (0..2048).map(|_| hint::black_box(vec![1_u8; 1 << 20])).collect();
            thread::sleep(Duration::from_secs(600));
        }
        "allocate in a child" => drop(child("allocate").status()),
        "abort" => process::abort(),
        "binary" => stdout().write_all(b"\xff\x1b[2J\n").unwrap(),
        "orphan" | "orphan in its own group" => {
            let mut orphan = child("sleep");
            if env::var("RUNAWAY").unwrap() != "orphan" {
                orphan.process_group(0);
            }
            orphan.spawn().unwrap();
            await_file(&env::temp_dir().join("asleep"));
            println!("1\n1");
        }
        // The helper outlives its parent and leaves its group, while other runs come and go.
        "wait for a helper" => {
            assert!(is_first_here && fs::File::create_new("mine").is_ok());
            child("start a helper").status().unwrap();
            await_file(Path::new("helped"));
            println!("1\n1");
        }
        "start a helper" => drop(child("help").process_group(0).spawn()),
        "help" => {
            thread::sleep(Duration::from_millis(if lines() % 2 == 0 { 700 } else { 300 }));
            fs::write("helped", "").unwrap();
        }
        "hold 80 MB in a child" => {
            child("hold").status().unwrap();
            println!("1\n1");
        }
        "hold" => {
            let _held = hint::black_box(vec![1_u8; 80 << 20]);
            thread::sleep(Duration::from_millis(600));
        }
        "answer when told" => {
            await_file(Path::new(&format!("{pids}.go")));
            println!("1\n1");
        }
        other => panic!("{other}"),
    }
}
