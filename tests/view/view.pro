TARGET = test-view
include(../../qmake/tests.pri)
linkLibraries(dmview, dmrules)
