TARGET = test-editor
include(../../qmake/tests.pri)
linkLibraries(dmeditor, dmgameui, dmview, dmrules)
