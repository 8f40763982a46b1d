from benchmarks.everything import declared, run


def test_the_benchmark_has_a_scene_for_all_that_is_declared_and_for_nothing_else():
    measured = {name.partition(" (")[0] for name in run.MEASURES}

    assert measured - {"whole move"} == declared.everything()
