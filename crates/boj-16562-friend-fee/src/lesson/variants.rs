//! Wrong methods: union-find as people write it, with rules that can be swapped.

use crate::solution::{School, read};
use itertools::Itertools;
use shared::input::Scanner;

fn parse(input: &str) -> Option<School> {
    read(&mut Scanner::new(&mut input.as_bytes())).ok()
}

/// Which of two roots stays a root.
#[derive(Clone, Copy)]
pub enum Root {
    First,
    Second,
    LowerNumber,
    HigherNumber,
    CheaperOrFirst,
    CheaperOrSecond,
    LargerGroup,
}

/// What a lookup does to the path that it walks.
#[derive(Clone, Copy)]
pub enum Path {
    Kept,
    Halved,
    Flattened,
}

/// What a union links to what.
#[derive(Clone, Copy)]
pub enum Link {
    RootToRoot,
    StudentToRoot,
    /// The roots are found and compared, but the pair is linked.
    StudentToStudent,
    /// No root is looked up. This can make a cycle, which only [`Path::Halved`] gets out of.
    WithoutFind,
}

/// What the students are grouped by, to be paid.
#[derive(Clone, Copy)]
pub enum Grouping {
    Root,
    Parent,
    /// A search from each new student in turn, along pairs that are stored one way.
    OneWaySearch(Way, Order),
}

#[derive(Clone, Copy)]
pub enum Way {
    AsWritten,
    Backwards,
}

/// In which order the students start their searches.
#[derive(Clone, Copy)]
pub enum Order {
    ByNumber,
    ByFee,
}

#[derive(Clone, Copy)]
pub struct Method {
    pub root: Root,
    pub path: Path,
    pub link: Link,
    pub grouping: Grouping,
    /// What a group costs, from the school, the student that names it, and its cheapest fee.
    pub price: fn(&School, usize, usize) -> usize,
    /// What is printed, from each group's price and the budget.
    pub verdict: fn(Vec<usize>, usize) -> String,
}

pub const UNION_FIND: Method = Method {
    root: Root::LowerNumber,
    path: Path::Flattened,
    link: Link::RootToRoot,
    grouping: Grouping::Root,
    price: |_, _, cheapest| cheapest,
    verdict: |prices, budget| within(prices, budget, "Oh no"),
};

pub fn within(prices: Vec<usize>, budget: usize, refusal: &str) -> String {
    let total: usize = prices.into_iter().sum();
    if total <= budget { total.to_string() } else { refusal.to_string() }
}

pub fn until_spent(prices: impl IntoIterator<Item = usize>, budget: usize) -> String {
    let pay = |total, price| if total < budget { total + price } else { total };
    within(vec![prices.into_iter().fold(0, pay)], budget, "Oh no")
}

pub fn money_left(prices: Vec<usize>, budget: usize) -> String {
    let left = budget.checked_sub(prices.into_iter().sum());
    left.map_or("Oh no".to_string(), |left| left.to_string())
}

pub fn own_fee(school: &School, student: usize, _: usize) -> usize {
    school.fees[student].into()
}

pub fn free_if_in_no_pair(school: &School, student: usize, cheapest: usize) -> usize {
    if school.friends.contains(&(student as u16)) { cheapest } else { 0 }
}

impl Method {
    pub fn run(&self, input: &str) -> Option<String> {
        let school = parse(input)?;
        let groups = self.groups(&school);
        let cheapest = groups.iter().zip(&school.fees).into_grouping_map().min();
        let price = |group: &usize| (self.price)(&school, *group, usize::from(*cheapest[group]));
        let prices = groups.iter().unique().map(price).collect();
        Some((self.verdict)(prices, school.budget) + "\n")
    }

    /// For each student, the student that names the group.
    fn groups(&self, school: &School) -> Vec<usize> {
        match self.grouping {
            Grouping::Root => {
                let mut parents = self.parents(school);
                (0..parents.len()).map(|student| self.find(&mut parents, student)).collect()
            }
            Grouping::Parent => self.parents(school),
            Grouping::OneWaySearch(way, order) => one_way_groups(school, way, order),
        }
    }

    fn parents(&self, school: &School) -> Vec<usize> {
        let mut parents = (0..school.fees.len()).collect_vec();
        let mut sizes = vec![1; parents.len()];
        for (first, second) in school.pairs() {
            let students = [first, second].map(usize::from);
            let roots @ [first, second] = match self.link {
                Link::WithoutFind => students,
                _ => students.map(|student| self.find(&mut parents, student)),
            };
            let first_stays = match self.root {
                Root::First => true,
                Root::Second => false,
                Root::LowerNumber => first < second,
                Root::HigherNumber => first > second,
                Root::CheaperOrFirst => school.fees[first] <= school.fees[second],
                Root::CheaperOrSecond => school.fees[first] < school.fees[second],
                Root::LargerGroup => sizes[first] >= sizes[second],
            };
            let (stays, goes) = if first_stays { (0, 1) } else { (1, 0) };
            let (child, parent) = match self.link {
                Link::RootToRoot => (roots[goes], roots[stays]),
                Link::StudentToRoot => (students[goes], roots[stays]),
                Link::StudentToStudent | Link::WithoutFind => (students[goes], students[stays]),
            };
            if first != second || matches!(self.link, Link::WithoutFind) {
                parents[child] = parent;
                sizes[roots[stays]] = parents.len().min(sizes[first] + sizes[second]);
            }
        }
        parents
    }

    fn find(&self, parents: &mut [usize], mut student: usize) -> usize {
        let mut root = student;
        while parents[root] != root {
            if let Path::Halved = self.path {
                parents[root] = parents[parents[root]];
            }
            root = parents[root];
        }
        while matches!(self.path, Path::Flattened) && student != root {
            student = std::mem::replace(&mut parents[student], root);
        }
        root
    }
}

/// Gives up at a group whose first student asks for more than `money`, which is found from the
/// budget and what is spent so far.
pub fn checking_first_fees(input: &str, money: fn(usize, usize) -> usize) -> Option<String> {
    let school = parse(input)?;
    let groups = UNION_FIND.groups(&school);
    let fees = groups.into_iter().zip(school.fees.iter().map(|&fee| usize::from(fee)));
    let mut spent = 0;
    // The lower number stays the root, so this is the order of the groups' first students.
    for (_, fees) in fees.into_group_map().into_iter().sorted() {
        if fees[0] > money(school.budget, spent) {
            return Some("Oh no\n".to_string());
        }
        spent += fees.iter().min()?;
    }
    UNION_FIND.run(input)
}

fn one_way_groups(school: &School, way: Way, order: Order) -> Vec<usize> {
    let stored = |(first, second)| match way {
        Way::AsWritten => (usize::from(first), usize::from(second)),
        Way::Backwards => (usize::from(second), usize::from(first)),
    };
    let friends = school.pairs().map(stored).into_group_map();
    let mut groups = vec![None; school.fees.len()];
    let mut starts = (0..groups.len()).collect_vec();
    if let Order::ByFee = order {
        starts.sort_by_key(|&student| school.fees[student]);
    }
    for start in starts {
        let mut stack = vec![start];
        while let Some(student) = stack.pop() {
            if groups[student].is_none() {
                groups[student] = Some(start);
                stack.extend(friends.get(&student).into_iter().flatten());
            }
        }
    }
    groups.into_iter().flatten().collect()
}
