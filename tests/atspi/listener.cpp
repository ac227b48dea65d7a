#include "tests/atspi/listener.h"

#include "tests/atspi/desktop.h"

#include <QDBusArgument>
#include <QDBusVariant>

namespace classmate::test {
namespace {

constexpr const char* registry = "org.a11y.atspi.Registry";

Listener::Node nodeIn(const QVariant& reply) {
    QString service;
    QDBusObjectPath path;
    if (reply.canConvert<QDBusArgument>()) {
        const auto argument = reply.value<QDBusArgument>();
        argument.beginStructure();
        argument >> service >> path;
        argument.endStructure();
    }
    return {service, path.path()};
}

} // namespace

Listener::Listener(QDBusConnection bus) : bus_(std::move(bus)) {
    // A program sends only the events that someone has asked the registry for.
    auto request =
        QDBusMessage::createMethodCall(registry, "/org/a11y/atspi/registry", registry, "RegisterEvent");
    request << "object:";
    isListening_ = bus_.call(request, QDBus::Block, patience).type() == QDBusMessage::ReplyMessage;
    for (const char* signal : {"StateChanged", "PropertyChange", "Announcement"}) {
        bus_.connect({}, {}, "org.a11y.atspi.Event.Object", signal, this, SLOT(receive(QDBusMessage)));
    }
}

QVariant Listener::call(const Node& node, const QString& interface, const QString& method,
                        const QVariantList& arguments) const {
    auto message = QDBusMessage::createMethodCall(
        node.service, node.path, interface.contains('.') ? interface : "org.a11y.atspi." + interface, method);
    message.setArguments(arguments);
    const QDBusMessage reply = bus_.call(message, QDBus::Block, patience);
    return reply.type() == QDBusMessage::ReplyMessage ? reply.arguments().value(0) : QVariant();
}

QVariant Listener::read(const Node& node, const QString& interface, const QString& property) const {
    return call(node, "org.freedesktop.DBus.Properties", "Get", {"org.a11y.atspi." + interface, property})
        .value<QDBusVariant>()
        .variant();
}

Listener::Node Listener::cellOf(const Node& table, int row, int column) const {
    return nodeIn(call(table, "Table", "GetAccessibleAt", {row, column}));
}

std::optional<Listener::Node> Listener::find(const QString& role) const {
    return findBelow({registry, "/org/a11y/atspi/accessible/root"}, role);
}

std::optional<Listener::Node> Listener::findBelow(const Node& node, const QString& role) const {
    const int count = read(node, "Accessible", "ChildCount").toInt();
    for (int index = 0; index < count; ++index) {
        const Node child = nodeIn(call(node, "Accessible", "GetChildAtIndex", {index}));
        const QString itsRole = roleOf(child);
        if (itsRole != "application" && !isShowing(child)) {
            continue;
        }
        if (auto found = itsRole == role ? std::optional(child) : findBelow(child, role)) {
            return found;
        }
    }
    return std::nullopt;
}

bool Listener::isShowing(const Node& node) const {
    constexpr uint showing = 1U << 25U;
    return (qdbus_cast<QList<uint>>(call(node, "Accessible", "GetState")).value(0) & showing) != 0;
}

void Listener::pressKey(int keySymbol) const {
    constexpr uint bySymbol = 3;
    std::ignore = call({registry, "/org/a11y/atspi/registry/deviceeventcontroller"}, "DeviceEventController",
                       "GenerateKeyboardEvent", {keySymbol, QString(), bySymbol});
}

void Listener::receive(const QDBusMessage& event) {
    const Node source{event.service(), event.path()};
    const QString kind = event.arguments().value(0).toString();
    const bool isOn = event.arguments().value(1).toInt() == 1;
    if (event.member() == "Announcement") {
        announcements_ << event.arguments().value(3).value<QDBusVariant>().variant().toString();
    } else if (kind == "showing" && isOn && roleOf(source) == "notification") {
        announcements_ << nameOf(source);
    } else if (kind == "focused" && isOn) {
        focus_ = nameOf(source);
    } else if (kind == "accessible-name") {
        renamings_ << nameOf(source);
    }
}

} // namespace classmate::test
