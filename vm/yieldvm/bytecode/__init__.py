"""The internal instruction set, and the decoder that lowers the host's bytecode to it."""
