//! `spirant render`: a fragment shader, to a PNG.

mod bindings;
mod cover;

use std::path::PathBuf;

use spirant::reflect::{Shader, Stage, Variable};
use spirant_runtime::VulkanOptions;
use spirant_runtime::draw::{Painter, Scene};

use self::bindings::Bindings;
use crate::compile::{self, Source};
use crate::failure::{Failure, Result};
use crate::input::Input;
use crate::{flags, output, progress, run};

/// A shader, and a module that has it.
struct Part {
    shader: Shader,
    words: Vec<u32>,
}

pub fn render(flags: &flags::Render) -> Result<()> {
    let mut options = compile::options(&flags.compile)?;
    if options.target.is_opencl() {
        return Err(Failure::usage(format!("the target {} cannot draw", options.target)));
    }
    if flags
        .output
        .as_ref()
        .is_some_and(|it| it.extension().is_none_or(|it| !it.eq_ignore_ascii_case("png")))
    {
        return Err(Failure::usage("the output's name must end in .png"));
    }
    let mut device = VulkanOptions::default();
    device.device = flags.device.clone().or(device.device);
    // Loading a driver and asking cargo each take a while, and neither needs the other.
    let (painter, input) = std::thread::scope(|scope| {
        let painter = scope.spawn(|| Painter::open(&device));
        let input = Input::read(&flags.compile);
        (painter.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)), input)
    });
    let (input, painter) = (input?, painter.map_err(|error| Failure::error(error.to_string()))?);
    if flags.compile.target.is_none() && painter.info().vulkan_version == Some((1, 1)) {
        options.target = compile::target("vulkan1.1")?;
    }

    let find = |stage, name| find(&input, &options, flags, stage, name);
    let fragment = find(Stage::Fragment, &flags.compile.entry)?;
    let vertex = flags.vertex.is_some().then(|| find(Stage::Vertex, &flags.vertex)).transpose()?;
    check_interface(vertex.as_ref().map(|it| &it.shader), &fragment.shader)?;
    let shaders: Vec<_> = vertex.iter().chain([&fragment]).map(|it| &it.shader).collect();
    let bindings = Bindings::parse(&shaders, &flags.args)?;

    let (cover, vertices) = cover::shader(located(&fragment.shader.inputs).next().is_some());
    let covering = Shader::from_spirv(&cover).map_err(|why| Failure::bug(why.to_string()))?;
    let first = vertex.as_ref().map_or((&cover[..], &covering[0]), |it| (&it.words, &it.shader));
    let scene = Scene {
        size: flags.size,
        stages: vec![first, (&fragment.words, &fragment.shader)],
        resources: bindings.resources(),
        push_constants: &bindings.push_constants,
        vertices: &vertices,
        count: [flags.vertices, 1],
        ..Scene::default()
    };
    #[allow(unsafe_code)] // The boundary with the driver.
    // SAFETY: the modules are the compiler's, or what the user asked to draw with; and they fit.
    let drawing =
        progress::during("Compiling in the driver", || unsafe { painter.prepare(&scene) })?;
    let time = progress::during("Drawing", || drawing.draw())?;
    time.filter(|_| flags.compile.time_passes)
        .inspect(|&time| output::time("drawing, on the device", time));

    let name = fragment.shader.name.replace(|c: char| !c.is_alphanumeric(), "_");
    let path = flags.output.clone().unwrap_or_else(|| PathBuf::from(name + ".png"));
    let bytes = to_bytes(&drawing.pixels()?, flags.srgb);
    let file = run::encode_png(flags.size, png::ColorType::Rgba, &bytes);
    output::replace_files(&[(&path, file.map_err(|why| Failure::file("write", &path, why))?)])
}

/// The shader of a stage with this name, or else the only one.
fn find(
    input: &Input,
    options: &spirant::Options,
    flags: &flags::Render,
    stage: Stage,
    name: &Option<String>,
) -> Result<Part> {
    // A wrong name is reported below, with the stage.
    let exists =
        |source: &Source, name: &String| source.kernel_names().is_ok_and(|all| all.contains(name));
    let (words, mut shaders) = match input {
        Input::Llvm(source) => {
            let mut options = options.clone();
            options.entry = name.clone().filter(|name| exists(source, name));
            let compiled = source.compile(&options)?;
            (compiled.words, compiled.reflection.shaders)
        }
        Input::Spirv(words) => {
            let all = Shader::from_spirv(words);
            (words.clone(), all.map_err(|why| Failure::file("read", &flags.compile.input, why))?)
        }
    };
    let is_alone = shaders.len() == 1;
    shaders.retain(|shader| shader.stage == stage && name.iter().all(|name| shader.name == *name));
    match (&shaders[..], name) {
        // Alone, it does not need what the module's other stages ask of the device.
        ([only], None) if !is_alone && matches!(input, Input::Llvm(_)) => {
            find(input, options, flags, stage, &Some(only.name.clone()))
        }
        ([_], _) => Ok(Part { shader: shaders.remove(0), words }),
        ([], None) => Err(Failure::error(format!("there is no {stage} shader"))),
        ([], Some(name)) => Err(Failure::error(format!("there is no {stage} shader `{name}`"))),
        (all, _) => {
            let names: Vec<_> = all.iter().map(|it| format!("`{}`", it.name)).collect();
            Err(Failure::usage(format!("there are several {stage} shaders: {}", names.join(", ")))
                .help("choose one with `--entry NAME`"))
        }
    }
}

fn located(variables: &[Variable]) -> impl Iterator<Item = &Variable> {
    variables.iter().filter(|variable| variable.location.is_some())
}

/// A driver need not survive stages that do not fit.
fn check_interface(vertex: Option<&Shader>, fragment: &Shader) -> Result<()> {
    if let Some(Variable { name, .. }) = vertex.and_then(|it| located(&it.inputs).next()) {
        return Err(Failure::error(format!(
            "there is no data for the vertex shader's input `{name}`"
        ))
        .help("compute it from the vertex's index, or read it from a buffer"));
    }
    let is_given = |input: &&Variable| match vertex {
        Some(vertex) => vertex.outputs.iter().any(|it| {
            (it.location, it.component, &it.ty) == (input.location, input.component, &input.ty)
        }),
        None => (input.location, input.component, &*input.ty.to_string()) == (Some(0), 0, "f32x2"),
    };
    if let Some(Variable { name, ty, .. }) = located(&fragment.inputs).find(|it| !is_given(it)) {
        return Err(Failure::error(format!("no vertex shader gives the input `{name}: {ty}`")).help(
            "name one that does with `--vertex NAME`; with none, location 0 may be two floats that go from 0 to 1",
        ));
    }
    match located(&fragment.outputs).find(|it| it.location == Some(0)) {
        Some(Variable { ty, .. }) if ty.to_string() == "f32x4" => Ok(()),
        _ => Err(Failure::error(format!(
            "`{}` must have an output of four floats at location 0",
            fragment.name
        ))),
    }
}

fn to_bytes(pixels: &[[f32; 4]], is_linear: bool) -> Vec<u8> {
    let encode = |light: f32| match light {
        _ if !is_linear => light,
        ..=0.003_130_8 => 12.92 * light,
        _ => 1.055 * light.powf(1.0 / 2.4) - 0.055,
    };
    let channels = pixels.iter().flat_map(|&[r, g, b, a]| [encode(r), encode(g), encode(b), a]);
    channels.map(|channel| (channel * 255.0).round() as u8).collect()
}
