//! `spirant render`.

use std::io::Cursor;

use super::reference::{Color, SIZE, Texture, assert_picture};
use crate::harness::{Folder, fixture};
use crate::shader_interfaces::glsl;

const SIZE_FLAG: &str = "--size=48,32";

fn read_png(folder: &Folder, name: &str) -> Vec<Color> {
    let mut reader = png::Decoder::new(Cursor::new(folder.read(name))).read_info().unwrap();
    let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
    let frame = reader.next_frame(&mut bytes).unwrap();
    assert_eq!([frame.width, frame.height], SIZE);
    bytes.as_chunks().0.iter().map(|it: &[u8; 4]| it.map(|it| f32::from(it) / 255.0)).collect()
}

#[test]
fn a_fragment_shader_becomes_a_png() {
    let (folder, texture, input) = (Folder::new(), Texture::new(5), fixture("kernels/stages.rs"));
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, Texture::SIZE[0], Texture::SIZE[1]);
    encoder.set_color(png::ColorType::Rgba);
    encoder.write_header().unwrap().write_image_data(&texture.bytes).unwrap();
    folder.write("texture.png", file);
    let args = ["--arg=@texture.png", "--arg=f32=2", "--arg=f32=0.5"];
    folder.spirant(&[&["render", &input, "--entry=postcard", SIZE_FLAG], &args[..]].concat()).ok();
    assert_picture(&read_png(&folder, "postcard.png"), 0.02, |at| {
        let uv = [0, 1].map(|n| at[n] / SIZE[n] as f32);
        Some([uv[0], (2.0 * uv[1]).min(1.0), texture.sample(uv)[2], 0.5])
    });
}

#[test]
fn it_takes_a_vertex_shader_and_refuses_what_does_not_fit() {
    let bytes: Vec<_> = super::MODULE.iter().flat_map(|word| word.to_le_bytes()).collect();
    let folder = Folder::with("s.spv", bytes);
    let render = |args: &[&str]| folder.spirant(&[&["render", "s.spv", SIZE_FLAG], args].concat());
    render(&[]).refused(2, "several fragment shaders");
    render(&["--entry=cover"]).refused(1, "no fragment shader `cover`");
    render(&["--entry=plain"]).refused(1, "gives the input `shade: f32x4`");
    render(&["--entry=textured", "--vertex=place"]).refused(1, "input `corner`");
    render(&["--entry=query"]).refused(1, "the acceleration structure `world` cannot be given");
    render(&["--entry=postcard"])
        .refused(2, "takes 3 --arg, not 0")
        .says("the sampled image `texture`");
    render(&["--entry=postcard", "--arg=@s.spv", "--arg=f32=1", "--arg=f32=1"])
        .refused(1, "cannot read `s.spv`");
    render(&["--entry=table", "-o=s.spv"]).refused(2, "must end in .png");
    assert_eq!(folder.names(), ["s.spv"]);

    let levels: Vec<_> = (0..51).map(|n| (n as f32 / 50.0).to_string()).collect();
    render(&["--entry=table", "--vertex=cover", &format!("--arg=f32[]={}", levels.join(","))]).ok();
    assert_picture(&read_png(&folder, "table.png"), 0.002, |[x, _]| {
        Some([0.0, 1.0, 2.0, 3.0].map(|offset| (x.floor() + offset) / 50.0))
    });
}

#[test]
fn light_can_be_encoded_as_srgb() {
    let source = "layout(location = 0) out vec4 color;
        void main() { color = vec4(pow((gl_FragCoord.x / 48 + 0.055) / 1.055, 2.4), -1, 7, 0.2); }";
    let folder = glsl("frag", source);
    folder.spirant(&["render", "s.spv", SIZE_FLAG, "--srgb", "-o", "out.png"]).ok();
    assert_picture(&read_png(&folder, "out.png"), 0.003, |[x, _]| {
        (x > 2.0).then_some([x / 48.0, 0.0, 1.0, 0.2])
    });
    folder.spirant(&["render", "s.spv", "--size=9,9999999"]).refused(1, "maxImageDimension2D");
}
