//! The matrix that ray tracing gives.

use super::instruction::{Class, Code, Lanes, Outcome};
use super::scalar::sealed::Bits;
use crate::glam::{Affine3A, Mat3, Mat3A, Mat4, Vec3};

/// An affine transform: four columns of three rows.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[repr(C)]
pub struct Matrix4x3 {
    /// Where the x axis goes.
    pub x_axis: Vec3,
    /// Where the y axis goes.
    pub y_axis: Vec3,
    /// Where the z axis goes.
    pub z_axis: Vec3,
    /// The translation.
    pub w_axis: Vec3,
}

impl Matrix4x3 {
    /// The same transform.
    #[inline]
    pub fn from_affine3a(affine: Affine3A) -> Self {
        Self::from_mat3_translation(affine.matrix3.into(), affine.translation.into())
    }

    /// A transform with no translation.
    #[inline]
    pub fn from_mat3(mat3: Mat3) -> Self {
        Self::from_mat3_translation(mat3, Vec3::ZERO)
    }

    /// `mat3`, then `translation`.
    #[inline]
    pub fn from_mat3_translation(mat3: Mat3, translation: Vec3) -> Self {
        Self { x_axis: mat3.x_axis, y_axis: mat3.y_axis, z_axis: mat3.z_axis, w_axis: translation }
    }

    /// The first three rows.
    #[inline]
    pub fn from_mat4(m: Mat4) -> Self {
        Self::from_mat3_translation(Mat3::from_mat4(m), m.w_axis.truncate())
    }

    /// The same transform.
    #[inline]
    pub fn to_affine3a(self) -> Affine3A {
        Affine3A::from_mat3_translation(self.to_mat3(), self.w_axis)
    }

    /// The transform without its translation.
    #[inline]
    pub fn to_mat3a(self) -> Mat3A {
        self.to_mat3().into()
    }

    /// The transform without its translation.
    #[inline]
    pub fn to_mat3(self) -> Mat3 {
        Mat3::from_cols(self.x_axis, self.y_axis, self.z_axis)
    }

    /// The same transform.
    #[inline]
    pub fn to_mat4(self) -> Mat4 {
        self.to_affine3a().into()
    }
}

impl Outcome for Matrix4x3 {
    const RESULT: Code = Class::Float.numbers(32, 3) | 4 << 24;

    #[inline(always)]
    fn from_columns(&[x, y, z, w]: &[Lanes; 4]) -> Self {
        let column = Vec3::from_lanes;
        Self { x_axis: column(x), y_axis: column(y), z_axis: column(z), w_axis: column(w) }
    }
}
