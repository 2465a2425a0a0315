//! What a program is made of. Each draws a few features and leaves out the rest, which finds more
//! than a little of everything would.

use fastrand::Rng;

use super::types::{I32, I64, Type};
use crate::Kind;

/// The kinds of statement.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Statement {
    Assign,
    AssignUniform,
    Remember,
    Store,
    Copy,
    Fill,
    Point,
    Walk,
    Atomic,
    If,
    Switch,
    Loop,
    Graph,
    Leave,
    Check,
    Print,
    Index,
    Call,
    Exchange,
    Count,
}

pub struct Mix {
    /// With repeats, as weights.
    pub statements: Vec<Statement>,
    pub types: Vec<Type>,
}

impl Mix {
    pub fn new(kind: Kind, rng: &mut Rng) -> Self {
        use Statement::*;
        let memory = [Store, Store, Copy, Fill, Point, Point, Walk, Atomic];
        let control = [If, If, Switch, Loop, Loop, Graph, Leave, Leave, Remember, Remember];
        let others = [Check, Print, Index, Call, Exchange, Count, AssignUniform];
        let (always, sometimes) = match kind {
            // Nests of switches in loops, with every way out of them, are otherwise rare.
            Kind::Graphs if rng.bool() => {
                ([&[Switch; 5][..], &[Leave; 5], &[Loop, Loop, Store]].concat(), vec![If, Check])
            }
            Kind::Graphs => (vec![Graph, Graph, Leave], [&control[..], &[Check, Store]].concat()),
            Kind::Pointers => {
                (vec![Store, Point], [&memory[..], &[If, Loop, Call, Check]].concat())
            }
            Kind::Calls => {
                (vec![Call, Call, If], vec![Loop, Leave, Store, Point, Check, Print, Graph])
            }
            Kind::Groups => (
                vec![Exchange, Exchange, Store, AssignUniform],
                [&control[..], &[Count, Count, Check, Check, Index, Call, Copy, Atomic]].concat(),
            ),
            Kind::Bounds => (
                vec![Loop, Loop, Index, Index, Index],
                vec![If, Leave, Leave, Exchange, Store, Remember],
            ),
            Kind::Direct => (vec![Assign; 2], [&memory[..7], &control, &[Call, Call]].concat()),
            Kind::Mixed => (Vec::new(), [&memory[..], &control, &others].concat()),
            _ => (vec![Assign; 5], vec![If, Loop, Switch, Store, Check, Call]),
        };
        let mut statements = [vec![Assign; 2], always].concat();
        statements.extend(sometimes.into_iter().filter(|_| rng.bool()));
        let types = (0..rng.u32(2..5)).map(|_| draw_type(kind, rng)).collect();
        Self { statements, types }
    }

    pub fn has(&self, statement: Statement) -> bool {
        self.statements.contains(&statement)
    }
}

fn draw_type(kind: Kind, rng: &mut Rng) -> Type {
    let usual = Type::int(8 << rng.u32(0..4));
    // A direct kernel keeps its `half`, which PoCL lacks.
    let float = Type::float([16, 32, 32, 64][rng.usize(usize::from(kind == Kind::Direct)..4)]);
    let odd = Type::int(match rng.u32(0..16) {
        0 => rng.u32(129..=260),
        1..6 => rng.u32(1..=128),
        _ => [1, 2, 7, 24, 31, 33, 48, 63, 64, 65, 96, 127, 128][rng.usize(0..13)],
    });
    let lanes = [2, 2, 3, 4, 4, 5, 8][rng.usize(0..7)];
    let vector = if rng.u32(0..4) == 0 { float } else { usual }.with_lanes(lanes);
    let choices = match kind {
        Kind::Integers => vec![odd, odd, usual],
        Kind::Floats => vec![float, float, float, float, usual, odd],
        Kind::Direct => vec![I32, usual, odd, odd, float, vector],
        Kind::Vectors => vec![vector, vector, vector, usual],
        Kind::Graphs | Kind::Bounds | Kind::Groups => vec![I32, I32, I64, usual],
        _ => vec![I32, I32, I64, usual, usual, odd, float, vector],
    };
    choices[rng.usize(..choices.len())]
}
