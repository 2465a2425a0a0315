//! `spirant run`.

mod arguments;
mod images;
mod printf;
mod save;
mod show;

use std::path::PathBuf;
use std::time::Instant;

use spirant_runtime::reflect::{Kernel, ParamKind};
use spirant_runtime::{
    Device, DeviceKind, Error, Grid, InterpreterOptions, OpenClOptions, Outcome, Program,
    VulkanOptions,
};

pub use self::arguments::{argument, declaration, split_at};
use self::save::Save;
pub use self::save::encode_png;
use crate::compile;
use crate::data::Array;
use crate::diagnostic::{Diagnostic, Emit};
use crate::failure::{Failure, Result, Status};
use crate::flags::{self, Api, Threads};
use crate::input::{self, Input};
use crate::{output, progress};

pub fn run(flags: &flags::Run) -> Result<Status> {
    let options = compile::options(&flags.compile)?;
    let api = api(flags, options.target)?;
    let (input, device) = read_and_open(flags, api)?;
    let device = match device {
        None => open_interpreter(!flags.no_race_check)?,
        Some(Err(error @ Error::NoDevice(_)))
            if api.is_none() && matches!(input, Input::Llvm(_)) =>
        {
            Diagnostic::new(format!("{error}; running on the much slower interpreter")).note();
            open_interpreter(false)?
        }
        Some(opened) => opened?,
    };
    if let Some(caveat) = &device.info().caveat {
        Diagnostic::new(caveat).warning();
    }

    // For any other input, the compiler picks the entry.
    let entry = flags.compile.entry.as_deref().filter(|_| matches!(input, Input::Spirv(_)));
    let (program, source_root) = program(input, options, &device, flags)?;
    let kernel = kernel(&program, entry, flags)?;
    let mut arrays = arguments::parse(kernel, &flags.args)?;
    let extent = match flags.threads {
        Some(given) => given,
        None => Threads { size: arguments::default_threads(kernel, &arrays)?, dimensions: 1 },
    };
    let threads = extent.size;
    warn_of_rounding(kernel, threads);
    let saves = flags.save.iter().map(|spec| Save::parse(spec, kernel, &arrays, threads));
    let saves = saves.collect::<Result<Vec<_>>>()?;

    let mut launch = || launch(&device, &program, kernel, extent, &mut arrays, flags);
    let (outcome, printed) = match flags.json && kernel.direct {
        true => printf::capture(launch)?,
        false => (launch(), String::new()),
    };
    let outcome = outcome.map_err(|error| Failure::from(error).within(&source_root))?;
    let status = match (outcome.findings.len(), outcome.panic_count) {
        (0, 0) => Status::Success,
        (0, _) => Status::Panicked,
        _ => Status::Error,
    };
    output::stdout(|out| {
        if flags.json {
            return show::json(out, &device.info().name, &arrays, &outcome, &printed);
        }
        outcome.prints.iter().try_for_each(|print| out.write_all(print.text.as_bytes()))?;
        let is_saved =
            |index| status == Status::Success && saves.iter().any(|it| it.index == index);
        (kernel.params.iter().zip(&arrays).enumerate())
            .filter(|&(index, (param, _))| {
                (param.writable || param.kind == ParamKind::Element) && !is_saved(index)
            })
            .try_for_each(|(_, (param, array))| show::array(out, &param.name, array))
    })?;
    show::faults(&outcome, threads, &source_root);
    if status == Status::Success {
        save::write_all(&saves, &arrays)?;
    }
    Ok(status)
}

/// The input, and the device unless that is the interpreter. Only one API's driver is ever loaded,
/// since two that bring their own LLVM can crash.
fn read_and_open(
    flags: &flags::Run,
    api: Option<Api>,
) -> Result<(Input, Option<Result<Device, Error>>)> {
    let open = |api| {
        let start = Instant::now();
        let device = match api {
            Some(Api::Cpu) => return None,
            Some(Api::Opencl) => open_opencl(flags),
            _ => open_vulkan(flags),
        };
        Some((device, start.elapsed()))
    };
    let (input, opened, step) = if input::is_crate(&flags.compile.input)? {
        // Loading a driver and asking cargo each take a while, and neither needs the other.
        let (input, opened) = std::thread::scope(|scope| {
            let opening = scope.spawn(|| open(api));
            (Input::read(&flags.compile), opening.join())
        });
        let opened = opened.unwrap_or_else(|panic| std::panic::resume_unwind(panic));
        (input?, opened, "opening the device, meanwhile")
    } else {
        let input = Input::read(&flags.compile)?;
        let is_opencl = |words: &[u32]| load(words.to_vec()).is_ok_and(|it| it.is_opencl());
        let api = match (&input, flags.api, api) {
            (Input::Spirv(words), None, None | Some(Api::Vulkan)) if is_opencl(words) => {
                Some(Api::Opencl)
            }
            _ => api,
        };
        (input, open(api), "opening the device")
    };
    if let Some((_, time)) = opened.as_ref().filter(|_| flags.compile.time_passes) {
        output::time(step, *time);
    }
    Ok((input, opened.map(|(device, _)| device)))
}

/// The API that the flags ask for, by name or by what only it can do.
fn api(flags: &flags::Run, target: spirant::Target) -> Result<Option<Api>> {
    let on_device = if target.is_opencl() { Api::Opencl } else { Api::Vulkan };
    let has_target = flags.compile.target.is_some();
    match (flags.api, flags.stop_after.is_some(), flags.device.is_some()) {
        (None | Some(Api::Cpu), true, false) => Ok(Some(Api::Cpu)),
        (_, true, _) => {
            Err(Failure::usage("--stop-after runs on the interpreter, not on a device"))
        }
        (Some(Api::Cpu), _, true) => {
            Err(Failure::usage("--device chooses a Vulkan or OpenCL device, not the interpreter"))
        }
        (Some(api), ..) if api != Api::Cpu && has_target && api != on_device => {
            Err(Failure::usage(format!("the target {target} is not for the API that --api names")))
        }
        (None, _, has_device) if has_device || target.is_opencl() => Ok(Some(on_device)),
        (api, ..) => Ok(api),
    }
}

fn open_opencl(flags: &flags::Run) -> Result<Device, Error> {
    let mut options = OpenClOptions::default();
    options.device = flags.device.clone().or(options.device);
    Device::opencl(&options)
}

fn open_vulkan(flags: &flags::Run) -> Result<Device, Error> {
    let mut options = VulkanOptions::default();
    options.device = flags.device.clone().or(options.device);
    Device::vulkan(&options)
}

fn open_interpreter(check: bool) -> Result<Device, Error> {
    let mut options = InterpreterOptions::default();
    options.check = check;
    Device::interpreter(&options)
}

/// The input in the form that the device runs, and the folder that its file names start from.
fn program(
    input: Input,
    mut options: spirant::Options,
    device: &Device,
    flags: &flags::Run,
) -> Result<(Program, PathBuf)> {
    let is_interpreter = device.info().kind == DeviceKind::Interpreter;
    let source = match input {
        Input::Llvm(source) => source,
        Input::Spirv(_) if is_interpreter => {
            return Err(Failure::error("the interpreter cannot run SPIR-V").help(
                "give it the crate or the LLVM IR, or use `--api vulkan` or `--api opencl`",
            ));
        }
        Input::Spirv(words) => {
            let program =
                load(words).map_err(|why| Failure::file("run", &flags.compile.input, why));
            return Ok((program?, PathBuf::new()));
        }
    };
    if options.entry.is_none()
        && let names @ [_, _, ..] = &source.kernel_names()?[..]
    {
        return Err(several(names.iter()));
    }
    if flags.compile.target.is_none() && device.info().vulkan_version == Some((1, 1)) {
        options.target = compile::target("vulkan1.1")?;
    }
    if let (None, Some(bits)) = (&flags.compile.target, device.info().pointer_bits) {
        options.target = compile::target(&format!("opencl{bits}"))?;
    }
    if options.target.is_opencl() {
        // No debugger is there to read more, and not every driver can.
        options.debug_info = options.debug_info.min(spirant::DebugInfo::Lines);
    }
    options.subgroups &= device.info().subgroup_size > 1;
    options.launch_size = flags.threads.map(|threads| threads.size);
    // A wrong one is reported with its parameter.
    let local_sizes = flags.args.iter().filter_map(|spec| arguments::local_size(spec));
    options.local_sizes.extend(local_sizes.map(Result::unwrap_or_default));
    options.stop_after = flags.stop_after.clone();
    let program = match is_interpreter {
        true => source.interpretable(&options)?,
        false => {
            load(source.compile(&options)?.words).map_err(|why| Failure::bug(why.to_string()))?
        }
    };
    Ok((program, source.root))
}

#[allow(unsafe_code)] // The boundary with the driver.
pub fn load(words: Vec<u32>) -> Result<Program, Error> {
    // SAFETY: the module is the compiler's, or one that the user asked to run as it is.
    unsafe { Program::from_spirv(words) }
}

fn several<'a>(names: impl Iterator<Item = &'a String>) -> Failure {
    let names: Vec<_> = names.map(|name| format!("`{name}`")).collect();
    Failure::usage(format!("there are several kernels: {}", names.join(", ")))
        .help("choose one with `--entry NAME`")
}

fn kernel<'a>(program: &'a Program, entry: Option<&str>, flags: &flags::Run) -> Result<&'a Kernel> {
    let kernel = match (entry, program.kernels()) {
        (_, []) => {
            return Err(Failure::error("there is no kernel or compute shader to run")
                .help("`spirant render` draws with a fragment shader"));
        }
        (Some(name), _) => program.kernel(name)?,
        (None, [only]) => only,
        (None, all) => return Err(several(all.iter().map(|kernel| &kernel.name))),
    };
    if !kernel.resizable
        && flags.compile.workgroup.is_some_and(|size| size != kernel.workgroup_size)
    {
        let [x, y, z] = kernel.workgroup_size;
        let message = format!(
            "--workgroup cannot change a shader or a compiled module, whose own is {x},{y},{z}"
        );
        return Err(Failure::usage(message));
    }
    Ok(kernel)
}

fn warn_of_rounding(kernel: &Kernel, threads: [u32; 3]) {
    let size @ [x, y, z] = kernel.workgroup_size;
    let is_whole = (0..3).all(|axis| threads[axis].is_multiple_of(size[axis]));
    if kernel.explicit && !is_whole {
        let why = "a shader is not told the size of its launch";
        Diagnostic::new(format!("--threads is rounded up to workgroups of {x},{y},{z}: {why}"))
            .warning();
    }
}

/// Runs the kernel, and leaves in `arrays` what it wrote.
fn launch(
    device: &Device,
    program: &Program,
    kernel: &Kernel,
    threads: Threads,
    arrays: &mut [Array],
    flags: &flags::Run,
) -> Result<Outcome, Error> {
    let pipeline =
        progress::during("Compiling in the driver", || device.pipeline(program, &kernel.name))?;
    let mut buffers = Vec::new();
    for (param, array) in kernel.params.iter().zip(&*arrays) {
        let is_buffer = arguments::has_buffer(param);
        buffers.push(is_buffer.then(|| device.buffer(&array.bytes)).transpose()?);
    }
    let args: Vec<_> = (kernel.params.iter().zip(&buffers).zip(&*arrays))
        .map(|((param, buffer), array)| arguments::for_launch(param, array, buffer.as_ref()))
        .collect();
    let grid = match (threads.dimensions, threads.size) {
        (1, [x, ..]) => Grid::from(x),
        (2, [x, y, _]) => Grid::from([x, y]),
        (_, size) => Grid::from(size),
    };
    let grid = flags.compile.workgroup.map_or(grid, |size| grid.workgroup_size(size));
    let start = Instant::now();
    let outcome = progress::during("Running", || pipeline.launch(grid, &args)?.wait())?;
    if flags.compile.time_passes {
        output::time("driver's pipeline", pipeline.build_time());
        output::time("launch", start.elapsed());
        outcome.device_time.inspect(|&time| output::time("launch, on the device", time));
    }
    for ((param, array), buffer) in kernel.params.iter().zip(arrays).zip(buffers) {
        if let Some(buffer) = buffer.filter(|_| param.writable) {
            buffer.read_into(0, &mut array.bytes)?;
        }
    }
    Ok(outcome)
}
