gridsmith_test(flip_solver m4ri)
