// Precompiled to shorten the build. Every source file still includes what it uses.

#include <QCoreApplication>
#include <QDir>
#include <QHash>
#include <QImage>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QMap>
#include <QPainter>
#include <algorithm>
#include <array>
#include <functional>
#include <memory>
#include <optional>
#include <variant>
#include <vector>
