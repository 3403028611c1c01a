TARGET = test-game
include(../../qmake/tests.pri)
include(../../qmake/sound.pri)
linkLibraries(dmgameui, dmsave, dmview, dmrules)
