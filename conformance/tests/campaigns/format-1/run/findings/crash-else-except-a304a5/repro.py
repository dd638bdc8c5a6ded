# The target crashes (SIGABRT) after next() on an unstarted generator (with except, else)
# cpython 3.11.7, the oracle, prints: None
# planted 1.0.0, the target, prints: [crash SIGABRT]
# Needs: none
def gen():
    try:
        pass
    except BaseException:
        pass
    else:
        yield
g = gen()
print(next(g))
