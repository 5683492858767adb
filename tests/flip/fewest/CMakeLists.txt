gridsmith_test(flip_fewest)
