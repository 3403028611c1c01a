# For game/ui and whatever links it. Without Qt Multimedia, or with `qmake6 CONFIG+=no_sound`, the game is mute.

!no_sound:qtHaveModule(multimedia): QT += multimedia
# Qt Network comes with it, unused. Its macro would spoil a header precompiled before Multimedia was installed.
QT.network.DEFINES =
