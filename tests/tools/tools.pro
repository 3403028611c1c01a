TARGET = test-tools
include(../../qmake/tests.pri)
linkLibraries()
