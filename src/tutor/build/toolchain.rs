//! What a host says of its tools for one language, as far as plans and verdicts depend on it.

use crate::tutor::obstacle::Lack;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Toolchain {
    pub system: System,
    pub is_x86_64: bool,
    pub compiler: Compiler,
    /// What it is known to lack before anything is built.
    pub lacks: &'static [Lack],
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum System {
    /// Any other Unix counts as this too.
    Linux,
    MacOs,
    Windows,
    Browser,
}

/// What makes and links the machine code.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Compiler {
    /// With its major version, or 0 if that is not known.
    Gcc(u32),
    Llvm,
    /// LLVM with Microsoft's linker and libraries.
    LlvmForMsvc,
    /// The language has its own, or needs none.
    #[default]
    Own,
}

impl Toolchain {
    pub fn lacks(&self, lack: Lack) -> bool {
        self.lacks.contains(&lack)
    }

    pub fn is_gcc(&self) -> bool {
        matches!(self.compiler, Compiler::Gcc(_))
    }
}

impl System {
    /// The file that holds the program of this name.
    pub fn executable(self, name: &str) -> String {
        match self {
            System::Linux | System::MacOs => name.to_owned(),
            System::Windows => format!("{name}.exe"),
            System::Browser => format!("{name}.wasm"),
        }
    }
}
