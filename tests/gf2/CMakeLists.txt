gridsmith_test(gf2 m4ri)
