//! Which ways suit each site: the first to try, those that may mend a refusal, and each theme's.

use super::plan::Shape::*;
use super::plan::Way::{self, *};
use super::plan::{Plan, Shape, SiteId};
use super::survey::{Role, Site, Survey};
use super::writer::Kind;
use itertools::Itertools;

/// New ways for one site, or for a pair.
pub type Step = Vec<(SiteId, Way)>;

/// What the values of a large input are like.
#[derive(Clone, Copy, PartialEq)]
pub enum Theme {
    Greatest,
    /// The greatest values beside the least singles, as where a sum is divided by one of those.
    GreatestOverLeast,
    Graph(Shape),
    /// Nearly all of the most common value, or of the next.
    Board(usize),
    Sorted,
    Descending,
    Least,
    /// The singles too.
    Random,
}

/// The most telling first, since a large problem has room for only a few.
pub const THEMES: [Theme; 10] = [
    Theme::Greatest,
    Theme::Graph(Path),
    Theme::Board(0),
    Theme::Board(1),
    Theme::GreatestOverLeast,
    Theme::Least,
    Theme::Graph(Star),
    Theme::Sorted,
    Theme::Descending,
    Theme::Random,
];

impl Survey {
    pub fn with_role(&self, role: Role) -> impl Iterator<Item = &Site> {
        self.sites.iter().filter(move |site| site.role == role)
    }

    fn common(&self, site: &Site) -> &[i64] {
        &self.knowledge.seen[&site.reads.id].common
    }

    /// Two indices that are read together, such as the ends of an edge.
    fn is_an_edge(&self, site: &Site) -> bool {
        let is_second =
            self.sites.iter().any(|it| it.is_an_index && it.partner == Some(site.reads.id));
        site.is_an_index
            && !is_second
            && self.sites.iter().any(|it| it.is_an_index && Some(it.reads.id) == site.partner)
    }

    /// Sets one site's way, and makes or parts its pair.
    pub fn step(&self, plan: &Plan, site: &Site, way: Way) -> Step {
        let mut step = vec![(site.reads.id, way)];
        match (way, site.partner) {
            (Pair(_), Some(partner)) => step.push((partner, SecondOfPair)),
            (_, Some(partner)) if plan.ways[&partner] == SecondOfPair => {
                step.push((partner, Random))
            }
            _ => {}
        }
        step
    }

    /// One test, with every count and single at its most, and random values.
    pub fn first_plan(&self) -> Plan {
        let way = |site: &Site| match (site.role, site.reads.kind, site.links.first()) {
            (Role::Tests, ..) => Fixed(1),
            (_, Kind::Length, Some(&link)) => Copy(link),
            (Role::Value, Kind::Length, _)
                if site.reads.low == site.reads.high && site.reads.low > 1 =>
            {
                Most(0)
            }
            (Role::Value, Kind::Length, _) => SeenWord,
            (Role::Count, ..) if site.is_invented => Fixed(site.reads.most),
            _ if site.is_invented => Seen,
            (Role::Count | Role::Single, ..) => Most(0),
            _ => Random,
        };
        let plan =
            Plan { ways: self.sites.iter().map(|it| (it.reads.id, way(it))).collect(), rounds: 1 };
        let edges = self.sites.iter().filter(|it| self.is_an_edge(it));
        plan.with(edges.flat_map(|site| self.step(&plan, site, Pair(Tree))))
    }

    /// The most varied first.
    pub fn remedies(&self, site: &Site) -> Vec<Way> {
        let embedded = [Embedded(None)]
            .into_iter()
            .chain(self.common(site).iter().map(|&it| Embedded(Some(it))));
        let earlier =
            self.with_role(Role::Count).map(|it| it.reads.id).take_while(|&id| id != site.reads.id);
        let relative = earlier.take(2).flat_map(|id| [Copy(id), OneLess(id)]);
        match (site.role, site.reads.kind) {
            (Role::Tests, _) => vec![Tiled],
            (Role::Count, Kind::Number) if site.is_invented => vec![Tiled],
            (Role::Count, Kind::Number) => {
                [Most(1)].into_iter().chain(relative).chain([Part(2), Part(10)]).collect()
            }
            (_, Kind::Length) => site
                .links
                .iter()
                .map(|&it| Copy(it))
                .chain([Most(1), SeenWord, WordsInTurn])
                .collect(),
            _ if site.is_invented => vec![Seen, Tiled],
            (_, Kind::Letter) => [Seen, Symmetric(0), Distinct, Tiled, Most(0), Least]
                .into_iter()
                .chain(embedded)
                .collect(),
            (Role::Single, _) => {
                vec![Most(0), Most(1), Random, Above, Below, Part(2), Seen, Tiled, Least]
            }
            (Role::Value, _) => {
                let pairs = [Tree, Ring, Path, Cells, Rising]
                    .map(Pair)
                    .into_iter()
                    .filter(|_| site.partner.is_some());
                let general = [
                    Random,
                    Distinct,
                    Other,
                    Above,
                    Below,
                    Sorted,
                    Ascending(0),
                    Ascending(1),
                    Descending,
                    Symmetric(1),
                    Symmetric(0),
                    Small,
                    Seen,
                    Tiled,
                ];
                pairs.chain(general).chain(embedded).chain([Least, Most(0)]).collect()
            }
        }
    }

    /// For each site that the theme changes, its ways in the order to try them.
    pub fn themed(&self, theme: Theme, plan: &Plan) -> Vec<Vec<Step>> {
        let ways = |site: &Site| {
            let is_a_board = site.reads.kind == Kind::Letter
                || site.reads.high.saturating_sub(site.reads.low) <= 10;
            let (is_an_edge, is_second) =
                (self.is_an_edge(site), plan.ways[&site.reads.id] == SecondOfPair);
            match (theme, site.role) {
                _ if site.is_invented || is_second || site.reads.kind == Kind::Length => vec![],
                (Theme::GreatestOverLeast | Theme::Least, Role::Single) => {
                    vec![Least, Ascending(1)]
                }
                (Theme::Random, Role::Single) => vec![Random],
                (_, Role::Tests | Role::Count | Role::Single) | (Theme::Random, _) => vec![],
                (Theme::Graph(shape), _) if is_an_edge => vec![Pair(shape)],
                (Theme::Greatest, _) if is_an_edge => vec![Pair(Widest), Pair(Path)],
                (_, _) if is_an_edge => vec![],
                // A list of parents.
                (Theme::Graph(Path), _) if site.is_an_index => vec![Ascending(0)],
                (Theme::Graph(Star), _) if site.is_an_index => vec![Least],
                (Theme::Graph(Path), _) if self.sites.iter().any(|it| self.is_an_edge(it)) => {
                    vec![Most(0)]
                }
                (Theme::Board(rank), _) if is_a_board => self
                    .common(site)
                    .get(rank)
                    .map_or(vec![], |&it| vec![Fixed(it), Embedded(Some(it))]),
                (Theme::Graph(_) | Theme::Board(_), _) => vec![],
                (Theme::Greatest | Theme::GreatestOverLeast, _) => vec![Most(0), Descending],
                (Theme::Least, _) => vec![Least, Ascending(0)],
                (Theme::Sorted, _) => vec![Sorted],
                (Theme::Descending, _) => vec![Descending],
            }
        };
        let steps =
            |site| ways(site).into_iter().map(|way| self.step(plan, site, way)).collect_vec();
        self.sites.iter().map(steps).filter(|steps| !steps.is_empty()).collect()
    }
}
