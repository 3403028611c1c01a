#pragma once

#include "game/rules/party/Stats.h"

#include <QRect>

class QPainter;

// What tooltips say. Their numbers come from the functions that the rules use, and their words are plain text.

namespace dm {

class ScreenFit;

struct Description {
    enum class Tone : std::uint8_t { Plain, Heading, Faint, Story, Good, Bad };

    /// Words that wrap, with perhaps a figure at the right.
    struct Line {
        QString text;
        QString figure = {};
        Tone tone = Tone::Plain;

        bool operator==(const Line&) const = default;
    };

    QString title;
    QString aside = {}; ///< At the right of the title: a weight, a cost or a time.
    QList<Line> lines = {};

    /// A line each, with the title first.
    QString toText() const;
    bool operator==(const Description&) const = default;
};

/// With a champion, its actions are as they would be in those hands, and it is compared with what that one wears.
Description describeItem(const Catalogs& catalogs, const ItemState& item, const Champion* champion = nullptr);
Description describeAction(const Catalogs& catalogs, const Attack& action, const Champion& champion);
Description describeSpell(const Catalogs& catalogs, Incantation incantation, const Champion& caster);
Description describeCharm(const Catalogs& catalogs, Charm charm, const Enchantment& enchantment);

/// Something that is wrong with a champion.
struct Ill {
    QString mark; ///< The name of its sign on the portrait, if it has one.
    QString name;
    QString note;
    QString figure = {};
};

/// The gravest first. Of the dead, only that they are.
QList<Ill> illsOf(const Champion& champion, const Stats& stats);

/// Whether it is eaten, and not drunk.
bool isEaten(const ItemType& type);

/// As the player reads them, with a capital.
QString titleOf(Attribute attribute);
QString titleOf(Skill skill);
QString titleOf(Harm harm);
QString titleOf(Charm charm);

/// How much is left of a torch, or of doses or charges, from 0 to 1. Nothing for an item that has no such measure.
std::optional<double> shareLeftOf(const Catalogs& catalogs, const ItemState& item);

struct Tooltip {
    Description description;
    QRect subject;        ///< What it is about, in the screen's pixels. The box stands beside that.
    QRect keptClear = {}; ///< It rises above this if it can.
    QRect room = {};      ///< The part of the screen that it stays in. Null for all of it.

    bool operator==(const Tooltip&) const = default;
};

/// Paints at the window's own resolution, always within the screen. Returns the box, in the window's pixels.
QRect paintTooltip(QPainter& window, const ScreenFit& fit, const Tooltip& tooltip);

} // namespace dm
