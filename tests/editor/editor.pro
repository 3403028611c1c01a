TARGET = test-editor
include(../../qmake/tests.pri)
linkLibraries(dmeditor, dmgameui, dmsave, dmview, dmrules)
