/* Logs where a program is, a hundred times a second. mod.rs describes the log. */
#include <stdio.h>
#ifdef _WIN32
#include <windows.h>
#else
#include <pthread.h>
#include <time.h>
#endif

volatile int gridjudge_line;
volatile char gridjudge_ran[4096];

static void log_once(void) {
    fprintf(stderr, "\036at %d\n\036ran", gridjudge_line);
    for (int line = 0; line < 4096; line++) {
        if (gridjudge_ran[line]) fprintf(stderr, " %d", line);
        gridjudge_ran[line] = 0;
    }
    fputs("\n", stderr);
    fflush(stderr);
}

#ifdef _WIN32
static DWORD WINAPI sample(void *unused) {
    for (;;) Sleep(10), log_once();
}

__attribute__((constructor)) static void start(void) { CreateThread(0, 0, sample, 0, 0, 0); }
#else
static void *sample(void *unused) {
    struct timespec pause = {0, 10000000};
    for (;;) nanosleep(&pause, 0), log_once();
}

__attribute__((constructor)) static void start(void) {
    pthread_t thread;
    pthread_create(&thread, 0, sample, 0);
}
#endif
