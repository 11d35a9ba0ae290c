//! The syntax tree of an expression.

use crate::quantity::Quantity;
use std::ops::Range;

/// A node of the syntax tree.
#[derive(Clone, Debug)]
pub(crate) struct Expr {
    pub kind: ExprKind,
    /// Byte range in the text of the enclosing formula.
    pub range: Range<usize>,
}

/// The type of a syntax tree node, with its operands.
#[derive(Clone, Debug)]
pub(crate) enum ExprKind {
    Number(Quantity),
    Text(String),
    Name(String),
    List(Vec<Expr>),
    /// `owner.name`
    Field(Box<Expr>, String),
    /// `owner[index]`
    Index(Box<Expr>, Box<Expr>),
    /// A function call such as `abs(x)`, or a selection from a series such as `walk(n=10)`.
    Call(Box<Expr>, Vec<Argument>),
    Negate(Box<Expr>),
    Not(Box<Expr>),
    Arithmetic(Box<Expr>, Operator, Box<Expr>),
    And(Box<Expr>, Box<Expr>),
    Or(Box<Expr>, Box<Expr>),
    /// A chain of comparisons, such as `a < b <= c`.
    Compare(Box<Expr>, Vec<(Relation, Expr)>),
}

/// An argument of a call.
#[derive(Clone, Debug)]
pub(crate) struct Argument {
    /// `None` for a positional argument.
    pub name: Option<String>,
    pub value: Expr,
}

/// A binary arithmetic operator.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
    FloorDivide,
    Remainder,
    Power,
}

/// A comparison operator.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Relation {
    Less,
    LessOrEqual,
    Equal,
    NotEqual,
    GreaterOrEqual,
    Greater,
}

impl Relation {
    pub(crate) fn compare<T: PartialOrd>(self, left: T, right: T) -> bool {
        match self {
            Relation::Less => left < right,
            Relation::LessOrEqual => left <= right,
            Relation::Equal => left == right,
            Relation::NotEqual => left != right,
            Relation::GreaterOrEqual => left >= right,
            Relation::Greater => left > right,
        }
    }
}

impl Expr {
    /// The names in this expression, except those that are called, such as `f` in `f(x)`.
    pub(crate) fn list_variables(&self) -> Vec<&str> {
        self.collect_names(false)
    }

    /// All names in this expression.
    pub(crate) fn list_names(&self) -> Vec<&str> {
        self.collect_names(true)
    }

    fn collect_names(&self, include_callees: bool) -> Vec<&str> {
        let mut children = self.list_children();
        match &self.kind {
            ExprKind::Name(name) => return vec![name],
            ExprKind::Call(callee, _) if !include_callees && matches!(callee.kind, ExprKind::Name(_)) => {
                children.pop();
            }
            _ => {}
        }
        children.into_iter().flat_map(|child| child.collect_names(include_callees)).collect()
    }

    /// The operands of this node. A call's callee is the last.
    pub(super) fn list_children(&self) -> Vec<&Expr> {
        match &self.kind {
            ExprKind::Name(_) | ExprKind::Number(_) | ExprKind::Text(_) => Vec::new(),
            ExprKind::List(items) => items.iter().collect(),
            ExprKind::Field(operand, _) | ExprKind::Negate(operand) | ExprKind::Not(operand) => vec![operand],
            ExprKind::Index(left, right)
            | ExprKind::Arithmetic(left, _, right)
            | ExprKind::And(left, right)
            | ExprKind::Or(left, right) => vec![left, right],
            ExprKind::Compare(first, rest) => {
                rest.iter().map(|(_, operand)| operand).chain([&**first]).collect()
            }
            ExprKind::Call(callee, arguments) => {
                arguments.iter().map(|argument| &argument.value).chain([&**callee]).collect()
            }
        }
    }
}

/// Whether `text` is valid as a name in an expression.
pub(crate) fn is_identifier(text: &str) -> bool {
    text.starts_with(|first: char| first.is_alphabetic() || first == '_')
        && text.chars().all(is_identifier_character)
}

pub(crate) fn is_identifier_character(character: char) -> bool {
    character.is_alphanumeric() || character == '_'
}
