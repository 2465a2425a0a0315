# shellcheck shell=bash
# Installs the tools that tests and benchmarks need, once, and puts them in the environment.
# Source it from bash to run `cargo test` by hand. SPIRANT_TOOLS names the folder to keep them in.

spirant_tools=${SPIRANT_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/spirant/tools}

tools_have() {
  command -v "$1" >/dev/null
}

# Usage: tools_from_conda PREFIX PACKAGE...
tools_from_conda() {
  local prefix=$spirant_tools/$1 installer
  shift
  [[ -f $prefix/.packages && $(<"$prefix/.packages") == "$*" ]] && return
  for installer in micromamba mamba conda ''; do
    tools_have "$installer" && break
  done
  if [[ -z $installer ]]; then
    echo "error: micromamba, mamba or conda is needed to install $*" >&2
    echo "help: micromamba is one program; get it from your system's package manager, or as the" \
      "Installation page of the Mamba documentation says, and put it on PATH" >&2
    return 1
  fi
  echo "Installing $* in $prefix" >&2
  rm -rf "$prefix"
  "$installer" create --yes --quiet --prefix "$prefix" --override-channels -c conda-forge "$@" \
    >&2 || return
  echo "$*" >"$prefix/.packages"
}

# Usage: tools_link PREFIX PATH... Only what is linked is used: a prefix also has its own Python,
# C++ library and more, which must not take the place of the system's.
tools_link() {
  local prefix=$spirant_tools/$1 path
  shift
  for path in "$@"; do
    [[ -e $prefix/$path ]] || { echo "error: $prefix/$path was not installed" >&2; return 1; }
    [[ $spirant_tools/$path -ef $prefix/$path ]] || ln -sf "$prefix/$path" "$spirant_tools/$path"
  done
}

# Only root can, as in a container; nobody is asked for a password.
tools_from_system() {
  [[ $EUID == 0 ]] && tools_have apt-get || return
  [[ -n ${tools_lists_updated:-} ]] || apt-get update -qq >&2
  tools_lists_updated=1
  DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-install-recommends "$@" >&2
}

# Lavapipe, the Vulkan loader, the validation layers, SPIRV-Tools and glslang. Distributions'
# versions may cut loops short or refuse valid modules, so they are not used.
tools_vulkan() {
  tools_from_conda vulkan 'mesa-lavapipe>=26' libvulkan-loader vulkan-validation-layers \
    'spirv-tools>=2026.2' glslang || return
  tools_link vulkan bin/{spirv-val,spirv-opt,spirv-dis,spirv-as,spirv-link,glslang} \
    lib/{libvulkan.so.1,libVkLayer_khronos_validation.so} || return
  local drivers=("$spirant_tools"/vulkan/share/vulkan/icd.d/lvp_icd*.json)
  export VK_LAYER_PATH=$spirant_tools/vulkan/share/vulkan/explicit_layer.d
  export LD_LIBRARY_PATH=$spirant_tools/lib${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}
  # Naming a device chooses the machine's own drivers.
  [[ -n ${SPIRANT_DEVICE:-} ]] || export VK_DRIVER_FILES=${drivers[0]}
}

# PoCL. Distributions build it without SPIR-V. It links each kernel with the system's `ld`, and
# without one gives wrong results and no error.
tools_opencl() {
  tools_from_conda opencl 'pocl-cpu>=7' && tools_link opencl lib/libOpenCL.so.1 bin/llvm-spirv-19 || return
  tools_have ld || tools_from_system binutils || {
    echo "error: PoCL needs ld; on Debian, install binutils" >&2
    return 1
  }
  export POCL_CACHE_DIR=$spirant_tools/pocl-cache
  [[ -n ${SPIRANT_DEVICE:-} ]] || export OCL_ICD_VENDORS=$spirant_tools/opencl/etc/OpenCL/vendors
}

tools_front_ends() {
  local version
  for version in 15 19 22; do
    tools_have "clang-$version" || tools_from_system "clang-$version" || {
      tools_from_conda "clang-$version" "clang=$version" &&
        tools_link "clang-$version" "bin/clang-$version"
    } || return
  done
  tools_have llvm-as-22 || tools_from_system llvm-22 || {
    tools_from_conda llvm-22 llvm-tools-22 && tools_link llvm-22 bin/{llvm-as,llvm-dis,llc,opt}-22
  } || return
  tools_have zig || { tools_from_conda zig 'zig=0.15' && tools_link zig bin/zig; } || return
  { tools_have csmith && [[ -d /usr/include/csmith ]]; } || tools_from_system csmith libcsmith-dev || {
    echo "error: csmith and its headers are needed; on Debian, install csmith and libcsmith-dev" >&2
    return 1
  }
}

tools_linters() {
  tools_from_conda linters shellcheck ruff mypy && tools_link linters bin/{shellcheck,ruff,mypy}
}

if [[ $OSTYPE != linux* ]]; then
  echo "error: the tools can be installed only on Linux" >&2
  return 1
fi
mkdir -p "$spirant_tools"/{bin,lib} || return
export PATH=$spirant_tools/bin:$PATH
tools_vulkan && tools_opencl && tools_front_ends && tools_linters
