TARGET = test-game
LARGE_FOLDERS = rules ui
include(../../qmake/tests.pri)
include(../../qmake/sound.pri)
linkLibraries(dmgameui, dmsave, dmview, dmprover, dmrules)
