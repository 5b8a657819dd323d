//! Groups that only ever merge. Each call takes nearly constant time.

#[derive(Clone, Debug)]
pub struct UnionFind {
    parents: Vec<usize>,
    /// Only a root's size is kept up to date.
    sizes: Vec<usize>,
}

impl UnionFind {
    /// The members `0..count`, each in a group of its own.
    pub fn new(count: usize) -> Self {
        UnionFind { parents: (0..count).collect(), sizes: vec![1; count] }
    }

    /// The member that stands for the whole group, until the next `join`.
    #[inline]
    #[track_caller]
    pub fn root(&mut self, mut member: usize) -> usize {
        while self.parents[member] != member {
            // Skipping to the grandparent halves the path, with no recursion.
            self.parents[member] = self.parents[self.parents[member]];
            member = self.parents[member];
        }
        member
    }

    /// Merges the groups of two members. False if the two were in one group already.
    #[inline]
    #[track_caller]
    pub fn join(&mut self, one: usize, other: usize) -> bool {
        let (one, other) = (self.root(one), self.root(other));
        if one == other {
            return false;
        }
        let (small, large) =
            if self.sizes[one] < self.sizes[other] { (one, other) } else { (other, one) };
        self.parents[small] = large;
        self.sizes[large] += self.sizes[small];
        true
    }

    /// How many members the group of `member` has.
    #[track_caller]
    pub fn size(&mut self, member: usize) -> usize {
        let root = self.root(member);
        self.sizes[root]
    }
}
