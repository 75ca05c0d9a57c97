mod memory;
mod programs;
mod scores;
mod students;
