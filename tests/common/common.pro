TARGET = test-common
include(../../qmake/tests.pri)
linkLibraries()
