// A trainer's command line, as training/__main__.py writes it: `read` or `fit`, and then NAME=VALUE settings.
#pragma once

#include <map>
#include <sstream>
#include <stdexcept>
#include <string>

class Settings {
  public:
    std::string command;

    // `defaults` has every setting of the game's own. `deck`, `from` and `to` are files that the driver names.
    Settings(int count, char **words, std::map<std::string, std::string> defaults) : values(std::move(defaults)) {
        values.insert({{"deck", ""}, {"from", ""}, {"to", ""}});
        command = count > 1 ? words[1] : "";
        for (int i = 2; i < count; i++) {
            std::string word = words[i], name = word.substr(0, word.find('='));
            if (name == word || !values.count(name)) throw std::runtime_error("'" + word + "' is not a setting");
            values[name] = word.substr(name.size() + 1);
        }
    }

    const std::string &text(const std::string &name) const { return values.at(name); }

    double number(const std::string &name) const {
        std::istringstream digits(text(name));
        double value;
        if (!(digits >> value) || !digits.eof() || value < 0)
            throw std::runtime_error(name + " must be a number, 0 or more");
        return value;
    }

  private:
    std::map<std::string, std::string> values;
};
