TARGET = test-editor
include(../../qmake/tests.pri)
include(../../qmake/sound.pri)
linkLibraries(dmeditor, dmgameui, dmsave, dmview, dmrules)
