"""The state that code runs in: functions, frames, threads, variables and exceptions."""
