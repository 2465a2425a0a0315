fn main() {
    spirant_build::build("kernels");
}
