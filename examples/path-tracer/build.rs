fn main() {
    spirant_build::Builder::new("../spheres").features(["path-tracer"]).build();
}
