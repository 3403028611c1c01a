TARGET = test-game
LARGE_FOLDERS = rules ui ../fuzz/readers
include(../../qmake/tests.pri)
include(../../qmake/sound.pri)
linkLibraries(dmgameui, dmsave, dmview, dmprover, dmrules)
