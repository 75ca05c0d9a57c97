mod memory;
mod programs;
mod students;
