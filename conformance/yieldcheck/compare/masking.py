"""Removes from a script's output what two correct Pythons need not have in common."""

import re

from yieldcheck.sides.script_result import ScriptResult, find_exception_name

_NAME = r"(?:[\w<>]+\.)*(\w+)"
# In order. Each is a pattern, its replacement, and above it the reason.
_OUTPUT_MASKS = [
    # Allocation differs from run to run. A short number outside a repr is no address.
    (r"\bat (?:0x[0-9a-fA-F]{9,}|(?:0x)?[0-9a-fA-F]{4,}(?=[^<>\n]*>))", "at 0x..."),
    # So does the duration in unittest's summary.
    (r"^(Ran \d+ tests? in )[\d.]+s$", r"\1...s"),
]
_ERROR_MASKS = [
    # The layout of a traceback and the wording of its message are each implementation's own.
    (
        rf"^  \+ Exception Group Traceback .*\n(?:  \|  .*\n)*  \| {_NAME}.*\n(?: +[|+].*\n)*",
        r"<traceback: \1>\n",
    ),
    (
        rf"^(?:Traceback \(most recent call last\):|  File \").*\n(?:[ \t].*\n)*{_NAME}.*\n",
        r"<traceback: \1>\n",
    ),
    # Not every implementation chains exceptions. A script can print `__context__` to compare it.
    (
        r"^<traceback: \w+>\n(?:(?!<traceback: ).+\n)*?\n(?:During handling|The above) .*\n\n",
        "",
    ),
    (rf"^Exception ignored\b.*\n(?:<traceback: (\w+)>|{_NAME}.*)\n", r"<ignored: \1\2>\n"),
    # The same holds for a warning's position, wording and hints.
    (r"^\w+Warning: Enable tracemalloc .*\n", ""),
    (r"^\S.*?:\d+: (\w*Warning): .*\n(?:  .*\n)?", r"<warning: \1>\n"),
    *_OUTPUT_MASKS,
    # Clocks differ from run to run.
    (r"\b\d+\.\d+ ?(?:[mµun]?s|secs?|seconds)\b", "...s"),
    (r"\b\d{4}-\d\d-\d\d[ T]\d\d:\d\d:\d\d(?:[.,]\d+)?", "<time>"),
]


def mask_result(result: ScriptResult, ignores_syntax_warnings: bool = False) -> str:
    """The text by which two runs of a script are compared: stdout, stderr and the ending."""
    output, ending, errors = _apply(_OUTPUT_MASKS, result.output), result.ending, ""
    name = get_uncaught_name(result)
    if name == "SyntaxError" and not output:
        ending = "refused"
    # What is written about a crash, or by a compiler that refuses, describes the ending.
    if not ending or ending.startswith("exit status"):
        errors = _apply(_ERROR_MASKS, result.errors + "\n").strip("\n")
        if name and "<traceback: " not in errors:  # a Python that prints only the last line
            errors = re.sub(rf"(?m)^(?:\w+\.)*{name}\b.*\Z", f"<traceback: {name}>", errors)
    lines = errors.split("\n") if errors else []
    if ignores_syntax_warnings:  # a compiler gives them when it builds
        lines = [line for line in lines if line != "<warning: SyntaxWarning>"]
    if lines and output and not output.endswith("\n"):
        output += "\n"
    return ScriptResult(output + "".join(f"[stderr] {line}\n" for line in lines), ending).text


def get_uncaught_name(result: ScriptResult) -> str:
    """The type of the exception that ended the script, if one did."""
    return find_exception_name(result.errors) if result.ending == "exit status 1" else ""


def _apply(masks: list[tuple[str, str]], text: str) -> str:
    for pattern, replacement in masks:
        text = re.sub(pattern, replacement, text, flags=re.MULTILINE)
    return text
