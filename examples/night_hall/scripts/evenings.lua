-- What an evening can be. Add a row to any list, and the steward offers it.

-- A rule bars whoever has one of those options for a part of their look.
local function barring(part, options, wording)
  return {part = part, options = options, wording = wording}
end

return {
  -- The second rule goes up half way through the night.
  topics = {
    {name = "Beekeeping", rules = {
      barring("hat", {"straw", "wizard"}, "No straw hats or wizards' hats. The bees move in."),
      barring("hair", {"bearded"}, "No beards either. We have only just got the last swarm out."),
    }},
    {name = "Ghost stories", rules = {
      barring("hair_colour", {"silver"}, "Nobody with silver hair. They have had fright enough."),
      barring("clothes", {"cloak"}, "No cloaks either. They billow, and people scream."),
    }},
    {name = "The drains", rules = {
      barring("hat", {"helm"}, "No helms. This is a debate."),
      barring("dye", {"red"}, "Nobody in red either. Feelings are high enough."),
    }},
  },

  -- Each tips for the topic and for the food that it likes.
  districts = {
    {name = "Mill Lane", topic = "The drains", food = "Bread and cheese",
     names = {"Bram", "Edda", "Hollis", "Nell", "Perrin", "Tansy"},
     gossip = "Mill Lane floods, and talks of little else. It eats what it bakes."},
    {name = "The Orchards", topic = "Beekeeping", food = "Honey cake",
     names = {"Pippin", "Russet", "Maybelle", "Cox", "Damson", "Quince"},
     gossip = "The Orchards would be nothing without their hives, and have a sweet tooth."},
    {name = "Lakeside", topic = "Ghost stories", food = "Eel stew",
     names = {"Marlow", "Sedge", "Winnie", "Gudgeon", "Isla", "Roach"},
     gossip = "Lakeside has seen things in the mist, and will eat anything that wriggles."},
  },

  -- What each guest leaves on the table. Messier food pays a little more.
  foods = {
    {name = "Bread and cheese", mess = {"crusts"}},
    {name = "Honey cake", mess = {"plates", "crusts"}},
    {name = "Eel stew", mess = {"plates", "spill", "crusts"}},
  },

  greetings = {
    "Evening. Is this the right night?",
    "I am only here for the food.",
    "I have prepared some remarks.",
    "Is it warm in there?",
    "I was told there would be chairs.",
  },
}
