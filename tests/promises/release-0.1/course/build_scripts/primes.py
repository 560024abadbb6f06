def is_prime(option):
    number = int(option)
    return number > 1 and all(number % n for n in range(2, number))


def count_to(most):
    return sum(is_prime(n) for n in range(most + 1))


below_100 = count_to(99)


def staircase(most, colour):
    from matplotlib.figure import Figure

    figure = Figure()
    figure.subplots().step(range(most), [count_to(n) for n in range(most)], color=colour)
    return figure
