# Rule: A key in f_locals that is not a variable stays with the frame across resumes, and does not
# become a variable.
# Source: PEP 667
# Needs: frame-locals, gi-frame


def body():
    yield
    try:
        yield extra
    except NameError:
        yield "not a variable"


def main():
    g = body()
    next(g)
    g.gi_frame.f_locals["extra"] = 1
    print(next(g), g.gi_frame.f_locals["extra"])
    g.close()


main()
