"""The grammar: bytes in, a case out. Every engine is a source of those bytes."""
