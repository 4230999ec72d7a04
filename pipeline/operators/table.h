#pragma once

#include "pipeline/edit/operator_type.h"
#include "pipeline/engine/operator.h"
#include "pipeline/io/source.h"

namespace calotype::operators {

// The shortest decimal that gives `number` back, so that a default of 0.85f is stored as 0.85.
double tidy(float number);

// An operator is a structure with a member for each parameter, initialised to its default, and
//
//     static void describe(Table<Self> &table)      its names and parameters
//
// It has those of Operator's functions that it needs, and it may have
//
//     void adapt(const SourceInfo &source)               sets the defaults that depend on the photo
//     bool look(const Source &source)                sets its part of the default look, and says whether it has one
//     void prepare(const Source &source)             derives other members from the parameters, before all use. It runs
//                                                    on the window's thread, so it must be quick and cannot fail
//     void changed(const QString &key)               sets hidden parameters after the user has set `key`, and, with
//                                                    an empty key, in the defaults
//     void follow(const QString &key, const SourceInfo &source)
//                                                    instead of that, sets visible parameters that go with `key`
template <typename Self>
class Table {
public:
    OperatorType type;

    void number(float Self::*member, Parameter parameter)
    {
        add(
            Parameter::Kind::Number, std::move(parameter), [member](const Self &self) { return tidy(self.*member); },
            [member](Self &self, const Value &value) { self.*member = float(std::get<double>(value)); });
    }

    void number(int Self::*member, Parameter parameter)
    {
        parameter.decimals = 0;
        add(
            Parameter::Kind::Integer, std::move(parameter), [member](const Self &self) { return double(self.*member); },
            [member](Self &self, const Value &value) { self.*member = int(std::get<double>(value)); });
    }

    void toggle(bool Self::*member, Parameter parameter) { plain(Parameter::Kind::Toggle, member, parameter); }
    void name(QString Self::*member, Parameter parameter) { plain(Parameter::Kind::Name, member, parameter); }
    void file(QString Self::*member, Parameter parameter) { plain(Parameter::Kind::File, member, parameter); }
    void data(QString Self::*member, Parameter parameter) { plain(Parameter::Kind::Data, member, parameter); }

    // The options are in the order of the enumeration.
    template <typename Enum>
    void choice(Enum Self::*member, Parameter parameter, const std::vector<Option> &options)
    {
        parameter.options = [options] { return options; };
        const QStringList keys = parameter.optionKeys();
        add(
            Parameter::Kind::Choice, std::move(parameter),
            [member, keys](const Self &self) { return keys[int(self.*member)]; },
            [member, keys](Self &self, const Value &value) {
                if (const qsizetype index = keys.indexOf(std::get<QString>(value)); index >= 0)
                    self.*member = Enum(index);
            });
    }

    // A newer version's settings may hold any text, in place of a number or an option too. The default stands in for
    // it.
    Self read(const Settings &settings) const
    {
        Self self;
        for (std::size_t index = 0; index < m_fields.size(); ++index) {
            const Parameter &parameter = type.parameters[index];
            const auto found = settings.values.find(parameter.key);
            if (found != settings.values.end() && found->second.index() == parameter.fallback.index())
                m_fields[index].write(self, found->second);
        }
        return self;
    }

    Settings settingsOf(const Self &self, bool enabled) const
    {
        Settings settings{{type.id}, type.version, enabled};
        for (std::size_t index = 0; index < m_fields.size(); ++index)
            settings.values[type.parameters[index].key] = m_fields[index].read(self);
        return settings;
    }

private:
    struct Field {
        std::function<Value(const Self &)> read;
        std::function<void(Self &, const Value &)> write;
    };

    void add(Parameter::Kind kind, Parameter parameter, decltype(Field::read) reader, decltype(Field::write) writer)
    {
        parameter.kind = kind;
        parameter.fallback = reader(Self());
        type.parameters.push_back(std::move(parameter));
        m_fields.push_back({std::move(reader), std::move(writer)});
    }

    template <typename Type>
    void plain(Parameter::Kind kind, Type Self::*member, Parameter &parameter)
    {
        add(
            kind, std::move(parameter), [member](const Self &self) { return self.*member; },
            [member](Self &self, const Value &value) { self.*member = std::get<Type>(value); });
    }

    std::vector<Field> m_fields;
};

template <typename Self>
class Adapter final : public Operator {
public:
    explicit Adapter(Self self) : m_self(std::move(self)) {}

    void configure([[maybe_unused]] Development &development, [[maybe_unused]] const Source &source) const override
    {
        if constexpr (requires { &Self::configure; })
            m_self.configure(development, source);
    }

    Image render([[maybe_unused]] Context &context, const Image &in) const override
    {
        if constexpr (requires { &Self::configure; })
            return in;
        else
            return m_self.render(context, in);
    }

    QRect input([[maybe_unused]] const Raster &raster, const QRect &rect) const override
    {
        if constexpr (requires { &Self::input; })
            return m_self.input(raster, rect);
        else if constexpr (requires { &Self::margin; })
            return grown(rect, m_self.margin(raster));
        else
            return rect;
    }

    QSize outputSize(QSize size) const override
    {
        if constexpr (requires { &Self::outputSize; })
            return m_self.outputSize(size);
        else
            return size;
    }

    QPointF toInput([[maybe_unused]] QSize size, QPointF point) const override
    {
        if constexpr (requires { &Self::toInput; })
            return m_self.toInput(size, point);
        else
            return point;
    }

    QPointF toOutput([[maybe_unused]] QSize size, QPointF point) const override
    {
        if constexpr (requires { &Self::toOutput; })
            return m_self.toOutput(size, point);
        else
            return point;
    }

    bool addsAlpha() const override
    {
        if constexpr (requires { &Self::addsAlpha; })
            return m_self.addsAlpha();
        else
            return false;
    }

    Hash dependencies([[maybe_unused]] const Source &source) const override
    {
        if constexpr (requires { &Self::dependencies; })
            return m_self.dependencies(source);
        else
            return 0;
    }

private:
    Self m_self;
};

template <typename Self>
Self startingPoint([[maybe_unused]] const SourceInfo &source)
{
    Self self;
    if constexpr (requires { &Self::adapt; })
        self.adapt(source);
    if constexpr (requires { &Self::changed; })
        self.changed({});
    return self;
}

// Each operator's file ends with `template OperatorType typeOf<Self>();`, for the list in catalogue.cpp.
template <typename Self>
OperatorType typeOf()
{
    const auto table = std::make_shared<Table<Self>>();
    Self::describe(*table);
    OperatorType type = table->type;
    type.defaults = [table](const SourceInfo &source) { return table->settingsOf(startingPoint<Self>(source), false); };
    type.create = [table](const Settings &settings, [[maybe_unused]] const Source &source) {
        Self self = table->read(settings);
        if constexpr (requires { &Self::prepare; })
            self.prepare(source);
        return std::make_shared<Adapter<Self>>(std::move(self));
    };
    type.look = [](const Source &) { return Settings(); };
    if constexpr (requires { &Self::look; }) {
        type.look = [table](const Source &source) {
            Self self = startingPoint<Self>(source);
            const bool enabled = self.look(source);
            return table->settingsOf(self, enabled);
        };
    }
    if constexpr (requires { &Self::changed; }) {
        type.changed = [table](Settings &settings, const QString &key, const SourceInfo &) {
            Self self = table->read(settings);
            self.changed(key);
            const Settings updated = table->settingsOf(self, true);
            for (const Parameter &parameter : table->type.parameters)
                if (parameter.hidden)
                    settings.values[parameter.key] = updated.values.at(parameter.key);
        };
    } else if constexpr (requires { &Self::follow; }) {
        type.changed = [table](Settings &settings, const QString &key, const SourceInfo &source) {
            Self self = table->read(settings);
            const Settings before = table->settingsOf(self, true);
            self.follow(key, source);
            const Settings after = table->settingsOf(self, true);
            for (const auto &[name, value] : after.values)
                if (value != before.values.at(name))
                    settings.values[name] = value;
        };
    }
    return type;
}

} // namespace calotype::operators
