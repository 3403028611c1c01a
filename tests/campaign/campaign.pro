TARGET = test-campaign
include(../../qmake/tests.pri)
linkLibraries(dmprover, dmrules)
# The bot plays many hours of games.
gcc: QMAKE_CXXFLAGS_RELEASE = -Og
