TARGET = test-editor
LARGE_FOLDERS = tools window
include(../../qmake/tests.pri)
include(../../qmake/sound.pri)
linkLibraries(dmeditor, dmgameui, dmsave, dmview, dmprover, dmrules)
