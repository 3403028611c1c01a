TARGET = test-prover
include(../../qmake/tests.pri)
linkLibraries(dmprover, dmrules)
# The exhaustive search is worth optimising.
gcc: QMAKE_CXXFLAGS_RELEASE = -Og
