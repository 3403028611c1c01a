#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

namespace dm::bake {

/// In metres: x to the right, y up, z toward the viewer.
struct Vec3 {
    double x = 0;
    double y = 0;
    double z = 0;
};

struct Vec2 {
    double x = 0;
    double y = 0;
};

/// Linear red, green and blue.
using Colour = Vec3;

/// For what comes in pairs: `for (const double side : bothSides)`.
inline constexpr std::array bothSides{-1.0, 1.0};

constexpr Vec3 all(double value)
{
    return {value, value, value};
}
constexpr Vec3 operator+(Vec3 a, Vec3 b)
{
    return {a.x + b.x, a.y + b.y, a.z + b.z};
}
constexpr Vec3 operator-(Vec3 a, Vec3 b)
{
    return {a.x - b.x, a.y - b.y, a.z - b.z};
}
constexpr Vec3 operator*(Vec3 a, Vec3 b)
{
    return {a.x * b.x, a.y * b.y, a.z * b.z};
}
constexpr Vec3 operator/(Vec3 a, Vec3 b)
{
    return {a.x / b.x, a.y / b.y, a.z / b.z};
}
constexpr Vec3 operator*(Vec3 a, double k)
{
    return a * all(k);
}
constexpr Vec3 operator/(Vec3 a, double k)
{
    return a * (1 / k);
}
constexpr Vec3 operator-(Vec3 a)
{
    return a * -1;
}
constexpr Vec3& operator+=(Vec3& a, Vec3 b)
{
    return a = a + b;
}
constexpr Vec3& operator*=(Vec3& a, Vec3 b)
{
    return a = a * b;
}
constexpr Vec3& operator*=(Vec3& a, double k)
{
    return a = a * k;
}

constexpr double dot(Vec3 a, Vec3 b)
{
    return a.x * b.x + a.y * b.y + a.z * b.z;
}
constexpr Vec3 cross(Vec3 a, Vec3 b)
{
    return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}
constexpr Vec3 lowest(Vec3 a, Vec3 b)
{
    return {std::min(a.x, b.x), std::min(a.y, b.y), std::min(a.z, b.z)};
}
constexpr Vec3 highest(Vec3 a, Vec3 b)
{
    return {std::max(a.x, b.x), std::max(a.y, b.y), std::max(a.z, b.z)};
}
constexpr double largest(Vec3 a)
{
    return std::max({a.x, a.y, a.z});
}
inline Vec3 absolute(Vec3 a)
{
    return {std::abs(a.x), std::abs(a.y), std::abs(a.z)};
}
inline double length(Vec3 a)
{
    return std::sqrt(dot(a, a));
}
inline double length(double x, double y)
{
    return std::sqrt(x * x + y * y);
}
inline Vec3 unit(Vec3 a)
{
    return a / (length(a) + 1e-12);
}

constexpr double radians(double degrees)
{
    return degrees * std::numbers::pi / 180;
}
constexpr double saturate(double value)
{
    return std::clamp(value, 0.0, 1.0);
}
constexpr double square(double value)
{
    return value * value;
}
constexpr double mix(double a, double b, double part)
{
    return a + (b - a) * part;
}
constexpr Vec3 mix(Vec3 a, Vec3 b, double part)
{
    return a + (b - a) * part;
}
inline double fraction(double value)
{
    return value - std::floor(value);
}

/// 0 at `from`, easing to 1 at `to`. Either may be the greater.
constexpr double ramp(double from, double to, double value)
{
    const double t = saturate((value - from) / (to - from));
    return t * t * (3 - 2 * t);
}

/// The lesser, with the crease between the two filled in over `width`.
inline double smoothMin(double a, double b, double width)
{
    return width <= 0 ? std::min(a, b) : std::min(a, b) - square(std::max(width - std::abs(a - b), 0.0)) / (4 * width);
}

inline double smoothMax(double a, double b, double width)
{
    return -smoothMin(-a, -b, width);
}

/// How far `value` is from the nearest multiple of `period`, with its sign.
inline double repeated(double value, double period)
{
    return value - period * std::floor(value / period + 0.5);
}

/// A point on a circle in the x-y plane. 0 degrees is straight up, and 90 to the right.
inline Vec3 onCircle(double degrees, double radius)
{
    return {std::sin(radians(degrees)) * radius, std::cos(radians(degrees)) * radius, 0};
}

/// A colour as a painter would name it: `rgb(0xd8a448)`.
inline Colour rgb(unsigned hex)
{
    const auto linear = [](unsigned byte) { return std::pow((byte & 255U) / 255.0, 2.2); };
    return {linear(hex >> 16U), linear(hex >> 8U), linear(hex)};
}

} // namespace dm::bake
