//! Vectors, matrices, arrays and structs. All but a vector are just their leaves, in order.

use std::ops::Range;

use smallvec::smallvec;
use spirant_ir::{Args, BinaryOp, Error, Flags, Op as Ir, Result, Type, Value};
use spirv::Op;

use super::emit::{Emitter, Operation};
use crate::shader::glsl::Math;
use crate::signatures::types::{Node, Ty};

/// A component of `OpVectorShuffle` that does not matter.
const UNDEFINED: u32 = u32::MAX;

impl<'b> Emitter<'_, 'b> {
    pub fn math(&mut self) -> Math<'_, 'b> {
        Math { b: self.b, flags: Flags::empty() }
    }

    /// The leaves that a path leads to, and the lane if it goes on into a vector.
    fn find(&mut self, mut ty: Ty, path: &[u32]) -> Result<(Range<usize>, Option<u32>)> {
        let mut start = 0;
        for &index in path {
            let (part, types) = (self.asm.part(ty, Some(index))?.unwrap_or(ty), &self.asm.types);
            if let Node::Numbers(..) = types.node(ty) {
                return Ok((start..start + 1, Some(index)));
            }
            let before = types.parts(ty).into_iter().take(index as usize);
            start += before.map(|(part, _)| types.leaves(part).len()).sum::<usize>();
            ty = part;
        }
        Ok((start..start + self.asm.types.leaves(ty).len(), None))
    }

    fn select(&mut self, operation: &Operation<'_>) -> Result<Args> {
        let (condition, [_, (yes, _), (no, _)]) = (operation.one(0)?, &operation.operands[..])
        else {
            return Err(Error::bug("OpSelect has other than three operands"));
        };
        let each_lane = Type::BOOL.with_lanes(self.result_type(operation).lanes());
        let same_leaves =
            yes.iter().map(|&it| self.b.ty(it)).eq(no.iter().map(|&it| self.b.ty(it)));
        if ![Type::BOOL, each_lane].contains(&self.b.ty(condition)) || !same_leaves {
            return Err(Error::invalid(
                "the condition of OpSelect must be a bool, or one for each component",
            ));
        }
        Ok(yes.iter().zip(no).map(|(&yes, &no)| self.b.select(condition, yes, no)).collect())
    }

    fn shuffle(&mut self, operation: &Operation<'_>) -> Result<Value> {
        let mut lanes = self.math().lanes(operation.one(0)?);
        lanes.extend(self.math().lanes(operation.one(1)?));
        let choose = |index: u32| match index {
            UNDEFINED => Ok(lanes[0]),
            _ => lanes.get(index as usize).copied().ok_or_else(|| {
                Error::invalid(format!("the vectors of OpVectorShuffle have no component {index}"))
            }),
        };
        let chosen: Args =
            operation.statement.words(0).into_iter().map(choose).collect::<Result<_>>()?;
        Ok(self.b.vector(&chosen))
    }

    pub fn composite(&mut self, operation: &Operation<'_>) -> Result<Option<Args>> {
        use Op::*;
        let (statement, operands, ty) =
            (operation.statement, &operation.operands, self.result_type(operation));
        let leaves = || operands.iter().flat_map(|operand| operand.0.clone()).collect::<Args>();
        let misfit = || Error::invalid(format!("{statement} cannot take these operands"));
        Ok(Some(match statement.op {
            // The writer joins an image to its sampler, and takes it out again.
            CopyObject | CopyLogical | SampledImage => leaves(),
            Image => smallvec![operands[0].0[0]],
            Select => self.select(operation)?,
            VectorShuffle => smallvec![self.shuffle(operation)?],
            CompositeConstruct | ConstantComposite if ty.is_vector() => {
                let lanes: Args =
                    leaves().into_iter().flat_map(|part| self.math().lanes(part)).collect();
                smallvec![self.b.vector(&lanes)]
            }
            CompositeConstruct | ConstantComposite => {
                let is_whole =
                    |(leaves, ty): &(Args, Ty)| leaves.len() == self.asm.types.leaves(*ty).len();
                operands.iter().all(is_whole).then(leaves).ok_or_else(misfit)?
            }
            CompositeExtract => match self.find(operands[0].1, &statement.words(0))? {
                (range, Some(lane)) => smallvec![self.b.extract(operands[0].0[range.start], lane)],
                (range, None) => operands[0].0[range].into(),
            },
            CompositeInsert => {
                let ((range, lane), mut whole) =
                    (self.find(operands[1].1, &statement.words(0))?, operands[1].0.clone());
                if let Some(lane) = lane {
                    let (vector, lane) = (whole[range.start], self.b.word(lane));
                    whole[range.start] = self.b.emit(
                        Ir::Insert,
                        self.b.ty(vector),
                        &[vector, operation.one(0)?, lane],
                    );
                } else if range.len() == operands[0].0.len() {
                    whole[range].copy_from_slice(&operands[0].0);
                } else {
                    return Err(misfit());
                }
                whole
            }
            VectorExtractDynamic | VectorInsertDynamic
                if !self.b.ty(operation.one(0)?).is_vector() =>
            {
                return Err(misfit());
            }
            VectorExtractDynamic => smallvec![self.b.emit(Ir::Extract, ty, &operation.all()?)],
            VectorInsertDynamic => smallvec![self.b.emit(Ir::Insert, ty, &operation.all()?)],
            _ => return Ok(None),
        }))
    }

    /// The sum of the columns, each times its lane of `vector`.
    fn transform(&mut self, columns: &[Value], vector: Value) -> Value {
        let mut math = self.math();
        let lanes = math.lanes(vector).into_iter().zip(columns);
        let terms: Args =
            lanes.map(|(lane, &column)| math.scaled(BinaryOp::FMul, column, lane)).collect();
        terms[1..].iter().fold(terms[0], |sum, &term| math.binary(BinaryOp::FAdd, sum, term))
    }

    pub fn matrix(&mut self, operation: &Operation<'_>) -> Result<Option<Args>> {
        use Op::*;
        let operand =
            |n: usize| operation.operands.get(n).map_or(&[][..], |operand| &operand.0[..]);
        let (x, y, mut math) = (operand(0), operand(1), self.math());
        Ok(Some(match operation.statement.op {
            VectorTimesScalar | MatrixTimesScalar => {
                x.iter().map(|&column| math.scaled(BinaryOp::FMul, column, y[0])).collect()
            }
            MatrixTimesVector | MatrixTimesMatrix => {
                y.iter().map(|&column| self.transform(x, column)).collect()
            }
            VectorTimesMatrix => {
                let lanes: Args = y.iter().map(|&column| math.dot(x[0], column)).collect();
                smallvec![self.b.vector(&lanes)]
            }
            OuterProduct => math
                .lanes(y[0])
                .into_iter()
                .map(|lane| math.scaled(BinaryOp::FMul, x[0], lane))
                .collect(),
            Transpose => (0..self.b.ty(x[0]).lanes())
                .map(|row| {
                    let lanes: Args = x.iter().map(|&column| self.b.extract(column, row)).collect();
                    self.b.vector(&lanes)
                })
                .collect(),
            _ => return Ok(None),
        }))
    }
}
