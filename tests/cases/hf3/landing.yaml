# Model-written from the rulebook.
- id: hf3-land-equal
  title: Thrust equal to the size is not enough
  move: {ruleset: hf3, action: land, facts: {net_thrust: 4, site: {size: 4}}}
  expect: {verdict: illegal, cites: [H5.1], figures: {net_thrust: 4}, assumes: [site.factory], remedy: {afterburn: true, net_thrust: 5}}
- id: hf3-land-above
  title: Thrust above the size lands
  move: {ruleset: hf3, action: land, facts: {net_thrust: 5, site: {size: 4}}}
  expect: {verdict: legal, cites: [H5.1, H5], says: Net thrust 5 is above}
- id: hf3-land-parts
  title: Thrust may be given in parts
  move: {ruleset: hf3, action: land, facts: {base_thrust: 4, mass_modifier: 1, site: {size: 4}}}
  expect: {verdict: legal, cites: [H5.1, H3.1.2]}
- id: hf3-land-asks-size
  title: The size is asked
  move: {ruleset: hf3, action: land, facts: {net_thrust: 5}}
  expect: {verdict: needs-facts, cites: [H5.1], asks: site.size}
- id: hf3-land-asks-thrust
  title: The thrust is asked
  move: {ruleset: hf3, action: land, facts: {site: {size: 2}}}
  expect: {verdict: needs-facts, cites: [H5.1], asks: net_thrust}
- id: hf3-land-by-name
  title: Our list of sites never makes a landing illegal
  move: {ruleset: hf3, action: land, facts: {net_thrust: 5, site: {name: Ceres}}}
  expect: {verdict: undecidable, cites: [B21], asks: site.size}
- id: hf3-land-any-size
  title: Thrust 12 lands anywhere, whatever our list says
  move: {ruleset: hf3, action: land, facts: {net_thrust: 12, site: {name: Ceres}}}
  expect: {verdict: legal, cites: [H5.1]}
- id: hf3-land-corrected
  title: The player's size overrules our list
  move: {ruleset: hf3, action: land, facts: {net_thrust: 2, site: {name: Phobos, size: 1}}}
  expect: {verdict: legal, cites: [H5.1]}
- id: hf3-land-freighter
  title: A Freighter cannot land even on size 1
  move: {ruleset: hf3, action: land, facts: {craft: freighter, site: {size: 1}}}
  expect: {verdict: illegal, cites: [H5.1]}
- id: hf3-land-pushed-freighter
  title: A pushed Freighter can
  move: {ruleset: hf3, action: land, facts: {craft: freighter, pushable: true, powersat: you, site: {size: 1}}}
  expect: {verdict: legal, cites: [H5.1, H3.1.5]}
- id: hf3-land-aerostat
  title: An aerostat's size counts on the way down
  move: {ruleset: hf3, action: land, facts: {net_thrust: 4, site: {size: 11, aerostat: true}}}
  expect: {verdict: illegal, cites: [H5.1]}
- id: hf3-land-aerobrake
  title: An aerobrake ignores size
  move: {ruleset: hf3, action: land, facts: {approach: aerobrake, site: {size: 10}}}
  expect: {verdict: legal, cites: [H5.3, H5.3.1], figures: {crash_rolls: 1, cost: 4, chance_intact: 5/6}}
- id: hf3-land-aerobrake-nearby
  title: A path that only passes by does not
  move: {ruleset: hf3, action: land, facts: {net_thrust: 2, approach: aerobrake, site: {size: 10, path_enters_site: false}}}
  expect: {verdict: illegal, cites: [H5.1, H5.3]}
- id: hf3-land-aerobrake-no-thrust
  title: Even a fall needs thrust 1
  move: {ruleset: hf3, action: land, facts: {net_thrust: 0, approach: aerobrake, site: {size: 10}}}
  expect: {verdict: illegal, cites: [H2.5]}
- id: hf3-land-own-factory
  title: Your factory catches you
  move: {ruleset: hf3, action: land, facts: {net_thrust: 2, site: {size: 5, factory: you}}}
  expect: {verdict: legal, cites: [H5.4, H5.4.2], figures: {crash_rolls: 1}}
- id: hf3-land-factory-unneeded
  title: A powered landing at a factory has no roll
  move: {ruleset: hf3, action: land, facts: {net_thrust: 6, site: {size: 5, factory: you}, stated_crash_rolls: 0}}
  expect: {verdict: legal, cites: [H5.1]}
- id: hf3-land-size-six
  title: No assist at size 6
  move: {ruleset: hf3, action: land, facts: {net_thrust: 2, site: {size: 6, factory: you}}}
  expect: {verdict: illegal, cites: [H5.1, H5.4.1]}
- id: hf3-land-lander-assist
  title: No assist out of a Lander Burn
  move: {ruleset: hf3, action: land, facts: {approach: lander-burn, site: {size: 5, factory_assist: "yes"}}}
  expect: {verdict: illegal, cites: [H5.4, H5.4.1]}
- id: hf3-land-lander-dead-end
  title: A Lander Burn needs a landing beyond it
  move: {ruleset: hf3, action: land, facts: {net_thrust: 6, approach: lander-burn, site: {size: 6}}}
  expect: {verdict: illegal, cites: [H5.1, H5.2]}
- id: hf3-land-consent
  title: An opponent may lend a factory
  move: {ruleset: hf3, action: land, facts: {net_thrust: 2, site: {size: 4, factory: opponent, permission: true}}}
  expect: {verdict: legal, cites: [H5.4, D8]}
- id: hf3-land-asks-consent
  title: Consent is asked
  move: {ruleset: hf3, action: land, facts: {net_thrust: 2, site: {size: 4, factory: opponent}}}
  expect: {verdict: needs-facts, cites: [H5.4.4], asks: site.permission}
- id: hf3-land-refused
  title: A refusal stands
  move: {ruleset: hf3, action: land, facts: {net_thrust: 2, site: {size: 4, factory: opponent, permission: false}}}
  expect: {verdict: illegal, cites: [H5.4.4], remedy: {site.permission: true}}
- id: hf3-land-hijack
  title: A felon hijacks it
  move: {ruleset: hf3, action: land, facts: {net_thrust: 2, politics: anarchy, human_present: true, site: {size: 4, factory: opponent, permission: false}}}
  expect: {verdict: legal, cites: [H5.4.4, B6]}
- id: hf3-land-hijack-no-human
  title: A hijack needs a human
  move: {ruleset: hf3, action: land, facts: {net_thrust: 2, politics: war, human_present: false, site: {size: 4, factory: opponent, permission: false}}}
  expect: {verdict: illegal, cites: [H5.4.4, B6.1]}
- id: hf3-land-hijack-stopped
  title: An opposing human stops it
  move: {ruleset: hf3, action: land, facts: {net_thrust: 2, politics: war, human_present: true, opposing_human: true, site: {size: 4, factory: opponent, permission: false}}}
  expect: {verdict: illegal, cites: [H5.4.4, B6.2]}
- id: hf3-land-hijack-arriving
  title: The book is silent on a human who is just arriving
  move: {ruleset: hf3, action: land, facts: {net_thrust: 2, politics: war, humans_aboard: true, site: {size: 4, factory: opponent, permission: false}}}
  expect: {verdict: undecidable, cites: [H5.4.4]}
- id: hf3-land-mobile-factory
  title: A Mobile Factory lands itself on any claim
  move: {ruleset: hf3, action: land, facts: {craft: mobile-factory, site: {size: 3, claimed: true}}}
  expect: {verdict: legal, cites: [H5.4.5]}
- id: hf3-land-unclaimed
  title: It needs a claim
  move: {ruleset: hf3, action: land, facts: {craft: mobile-factory, site: {size: 3, claimed: false}}}
  expect: {verdict: illegal, cites: [H5.4.5]}
- id: hf3-land-promoted-freighter
  title: A promoted Freighter needs no consent
  move: {ruleset: hf3, action: land, facts: {craft: freighter, freighter_promoted: true, site: {size: 3, factory: opponent, permission: false}}}
  expect: {verdict: legal, cites: [H5.4.5]}
- id: hf3-land-bernal-big
  title: Every size 6 site has a Lander Burn, closed to Bernals
  move: {ruleset: hf3, action: land, facts: {craft: bernal, net_thrust: 7, site: {size: 6}}}
  expect: {verdict: illegal, cites: [H1.4]}
- id: hf3-land-bernal-aerobrake
  title: A Bernal may aerobrake
  move: {ruleset: hf3, action: land, facts: {craft: bernal, approach: aerobrake, site: {size: 10}}}
  expect: {verdict: legal, cites: [H5.3, H1.4]}
- id: hf3-land-bernal-kreutz
  title: A Bernal may not enter the Sungrazer
  move: {ruleset: hf3, action: land, facts: {craft: bernal, site: {name: Kreutz Sungrazer}}}
  expect: {verdict: illegal, cites: [H1.4, Q1.4]}
- id: hf3-land-kreutz
  title: The Sungrazer is open only in the yellow season
  move: {ruleset: hf3, action: land, facts: {net_thrust: 2, sunspot: yellow, site: {name: Kreutz Sungrazer, size: 1}}}
  expect: {verdict: legal, cites: [Q1.4, H6.4]}
- id: hf3-land-comet-closed
  title: A comet is closed out of season
  move: {ruleset: hf3, action: land, facts: {sunspot: red, site: {comet_color: blue}}}
  expect: {verdict: illegal, cites: [H6.4, L1.1.1], remedy: {sunspot: blue}}
- id: hf3-land-comet-open
  title: A comet is open in season
  move: {ruleset: hf3, action: land, facts: {net_thrust: 2, sunspot: blue, site: {size: 1, comet_color: blue}}}
  expect: {verdict: legal, cites: [H6.4]}
- id: hf3-land-comet-by-name
  title: A comet's color from our list is a suggestion
  move: {ruleset: hf3, action: land, facts: {net_thrust: 2, sunspot: blue, site: {name: Comet Halley, size: 1}}}
  expect: {verdict: undecidable, cites: [B21], asks: site.comet_color}
- id: hf3-land-starship
  title: A starship Rocket ignores the season
  move: {ruleset: hf3, action: land, facts: {net_thrust: 2, sunspot: red, starship: true, site: {size: 1, comet_color: blue}}}
  expect: {verdict: legal, cites: [H6.4]}
- id: hf3-land-starship-freighter
  title: A starship Freighter does not
  move: {ruleset: hf3, action: land, facts: {craft: freighter, sunspot: red, starship: true, site: {comet_color: blue}}}
  expect: {verdict: illegal, cites: [H6.4]}
- id: hf3-land-hermes
  title: One Hermes is always open from the other
  move: {ruleset: hf3, action: land, facts: {net_thrust: 2, sunspot: red, from_hermes: true, site: {name: Hermes B, size: 1}}}
  expect: {verdict: legal, cites: [Q1.3]}
- id: hf3-land-eureka
  title: Landing reveals Eureka
  move: {ruleset: hf3, action: land, facts: {net_thrust: 2, site: {name: Eureka, size: 1}}}
  expect: {verdict: legal, cites: [Q1.2]}
- id: hf3-land-kamikaze
  title: A kamikaze ignores size
  move: {ruleset: hf3, action: land, facts: {net_thrust: 2, kamikaze: true, missile_aboard: true, politics: war, site: {size: 9}}}
  expect: {verdict: legal, cites: [J4.3]}
- id: hf3-land-kamikaze-bernal
  title: A Bernal is no kamikaze
  move: {ruleset: hf3, action: land, facts: {craft: bernal, kamikaze: true}}
  expect: {verdict: illegal, cites: [J4.3]}
- id: hf3-land-kamikaze-unarmed
  title: A kamikaze needs a missile
  move: {ruleset: hf3, action: land, facts: {kamikaze: true, missile_aboard: false}}
  expect: {verdict: illegal, cites: [J4.3]}
- id: hf3-land-kamikaze-peace
  title: A kamikaze needs War
  move: {ruleset: hf3, action: land, facts: {kamikaze: true, politics: anarchy}}
  expect: {verdict: illegal, cites: [J4.3, J1.3]}
- id: hf3-land-kamikaze-no-combat
  title: A kamikaze needs the Combat module
  move: {ruleset: hf3, action: land, without: [combat], facts: {kamikaze: true}}
  expect: {verdict: illegal, cites: [R6]}
- id: hf3-land-dead
  title: A dead thruster cannot land under power
  move: {ruleset: hf3, action: land, facts: {net_thrust: 5, operational: false, site: {size: 1}}}
  expect: {verdict: illegal, cites: [H2.6]}
- id: hf3-land-dead-assisted
  title: A factory catches a dead thruster
  move: {ruleset: hf3, action: land, facts: {net_thrust: 5, operational: false, site: {size: 1, factory: you}}}
  expect: {verdict: legal, cites: [H2.6.1, H5.4.3], figures: {crash_rolls: 1}}
- id: hf3-land-lost-assisted
  title: It must still be aboard
  move: {ruleset: hf3, action: land, facts: {thruster_lost: true, site: {size: 1, factory: you}}}
  expect: {verdict: illegal, cites: [H2.6]}
- id: hf3-land-lost-falling
  title: A fall needs no thruster
  move: {ruleset: hf3, action: land, facts: {thruster_lost: true, approach: aerobrake, site: {size: 10}}}
  expect: {verdict: legal, cites: [H2.6.2]}
- id: hf3-land-dead-slung
  title: Free burns carry a dead thruster
  move: {ruleset: hf3, action: land, facts: {net_thrust: 2, operational: false, free_burns_left: 1, site: {size: 1}}}
  expect: {verdict: legal, cites: [H2.6.3]}
- id: hf3-land-no-supports
  title: Without supports a thruster always works
  move: {ruleset: hf3, action: land, without: [support], facts: {net_thrust: 2, operational: false, site: {size: 1}}}
  expect: {verdict: legal, cites: [R1]}
- id: hf3-land-moves-on
  title: Landing ends the move
  move: {ruleset: hf3, action: land, facts: {moves_on: true}}
  expect: {verdict: illegal, cites: [H5]}
- id: hf3-land-sail
  title: A sail is lost on the way down
  move: {ruleset: hf3, action: land, facts: {sail: mag-sail, approach: aerobrake, site: {size: 10}}}
  expect: {verdict: legal, cites: [Q2.3.3, H2.6.2]}
- id: hf3-land-overspends
  title: An assist is paid off only with WT in hand
  move: {ruleset: hf3, action: land, facts: {net_thrust: 1, wt: 3, paid: 4, site: {size: 2, factory: you}}}
  expect: {verdict: illegal, cites: [H6.1]}
- id: hf3-lift-off-weak
  title: Lift-off needs thrust above the size
  move: {ruleset: hf3, action: lift-off, facts: {net_thrust: 3, site: {size: 3}}}
  expect: {verdict: illegal, cites: [H5.1]}
- id: hf3-lift-off-aerostat
  title: An aerostat can be left at any size
  move: {ruleset: hf3, action: lift-off, facts: {net_thrust: 2, site: {name: Venus Aerostat-Xity}}}
  expect: {verdict: legal, cites: [H5.1]}
- id: hf3-lift-off-two-rolls
  title: An assist into a skull is two rolls
  move: {ruleset: hf3, action: lift-off, facts: {net_thrust: 2, approach: hazard, site: {size: 4, factory: you}, stated_crash_rolls: 1}}
  expect: {verdict: illegal, cites: [H6.1, H5.4.2], figures: {crash_rolls: 2, cost: 8, chance_intact: 25/36}}
- id: hf3-lift-off-comet
  title: A comet can be left in any season
  move: {ruleset: hf3, action: lift-off, facts: {net_thrust: 2, sunspot: red, site: {size: 1, comet_color: blue}}}
  expect: {verdict: legal, cites: [H6.4]}
- id: hf3-lift-off-hijack
  title: A human aboard is on the site
  move: {ruleset: hf3, action: lift-off, facts: {net_thrust: 2, politics: war, humans_aboard: true, site: {size: 4, factory: opponent, permission: false}}}
  expect: {verdict: legal, cites: [H5.4.4]}
- id: hf3-lift-off-arrowhead
  title: An aerobrake path is no way out
  move: {ruleset: hf3, action: lift-off, facts: {approach: aerobrake}}
  expect: {verdict: illegal, cites: [H5.3]}
- id: hf3-lift-off-trapped
  title: A Bernal on Mars is trapped
  move: {ruleset: hf3, action: lift-off, facts: {craft: bernal, site: {size: 10}}}
  expect: {verdict: illegal, cites: [H1.4]}
- id: hf3-grounds-leaving-a-comet
  title: Leaving a comet cites both clauses
  move: {ruleset: hf3, action: lift-off, facts: {net_thrust: 3, sunspot: blue, site: {size: 1, comet_color: red}}}
  expect: {verdict: legal, cites: [H6.4, L1.1.1]}
- id: hf3-066
  title: Thrust 4 at size 4
  move: {ruleset: hf3, action: land, facts: {net_thrust: 4, site: {size: 4, factory: nobody}}}
  expect: {verdict: illegal, cites: [H5.1]}
- id: hf3-068
  title: An assist behind a Lander Burn
  move: {ruleset: hf3, action: land, facts: {net_thrust: 2, approach: lander-burn, site: {size: 6, factory: you, factory_assist: "yes"}}}
  expect: {verdict: illegal, cites: [H5.4.1|H5.2]}
- id: hf3-069
  title: One payment for two hazards
  move: {ruleset: hf3, action: lift-off, facts: {net_thrust: 2, approach: hazard, wt: 10, paid: 4, site: {size: 4, factory: you}}}
  expect: {verdict: illegal, cites: [H5.4.2], figures: {cost: 8, crash_rolls: 2}}
  figure_names: {hazard_rolls: crash_rolls}
- id: hf3-070
  title: A factory launches an unsupported thruster
  move: {ruleset: hf3, action: lift-off, facts: {base_thrust: 3, mass_modifier: 0, operational: false, wt: 4, paid: 4, site: {size: 4, factory: you}}}
  expect: {verdict: legal, cites: [H5.4.3|H2.6.1], figures: {cost: 4}}
- id: hf3-071
  title: A launch with no thruster at all
  move: {ruleset: hf3, action: lift-off, facts: {thruster_on: none, site: {size: 4, factory: you}}}
  expect: {verdict: illegal, cites: [H5.4.3|H2.6.1|H2.6]}
- id: hf3-074
  title: A cube lands at a rival's claim
  move: {ruleset: hf3, action: land, facts: {craft: mobile-factory, politics: capitalism, net_thrust: 1, site: {size: 3, claimed: true, permission: false}}}
  expect: {verdict: legal, cites: [H5.4.5]}
- id: hf3-077
  title: A Bernal and a half lander
  move: {ruleset: hf3, action: land, facts: {craft: bernal, net_thrust: 8, approach: lander-burn, site: {size: 6}}}
  expect: {verdict: illegal, cites: [H1.4|H5.2]}
- id: hf3-078
  title: The symbol may be a starship's
  move: {ruleset: hf3, action: land, facts: {sunspot: red, gw_thruster: true, net_thrust: 5, site: {size: 1, comet_color: blue}}}
  expect: {verdict: needs-facts, cites: [H6.4|L1.1.1]}
- id: hf3-land-path-passes-by
  title: A path that only passes by leaves the Lander Burn in the way
  move: {ruleset: hf3, action: land, facts: {net_thrust: 2, approach: aerobrake, site: {size: 10, factory: you, path_enters_site: false}}}
  expect: {verdict: illegal, cites: [H5.1, H5.4.1]}
- id: hf3-lift-off-with-colony
  title: A colony pins its factory
  move: {ruleset: hf3, action: lift-off, facts: {craft: mobile-factory, colony_on_factory: true, site: {size: 3, claimed: true}}}
  expect: {verdict: illegal, cites: [H1.5]}
- id: hf3-lift-off-poor-fuel
  title: An assist does not excuse the fuel's grade
  move: {ruleset: hf3, action: lift-off, facts: {thruster_grade: water, fuel_grade: dirt, site: {size: 3, factory: you}}}
  expect: {verdict: illegal, cites: [H2.3]}
- id: hf3-lift-off-second-move
  title: Cargo that has flown stays down
  move: {ruleset: hf3, action: lift-off, facts: {earlier: cargo-flew, net_thrust: 5, site: {size: 3}}}
  expect: {verdict: illegal, cites: [H1.2]}
- id: hf3-r1-01
  title: A dead thruster lifts off by a hijacked factory in Anarchy
  move:
    ruleset: hf3
    action: lift-off
    facts: {player: red, politics: anarchy, humans_aboard: true, site: {size: 4, factory: opponent,
      permission: false, factory_assist: "yes"}, approach: direct, thruster_grade: water,
      operational: false, net_thrust: 2, opposing_human: false, wt: 6, paid: 4}
  expect: {verdict: legal, cites: [H5.4.4, H5.4.3|H2.6.1], figures: {cost: 4}}
- id: hf3-r1-11
  title: The hop between the Hermes sites ignores the season
  move:
    ruleset: hf3
    action: land
    facts: {player: orange, sunspot: yellow, from_hermes: true, starship: false, net_thrust: 3,
      site: {name: Hermes B, size: 1, comet_color: blue}}
  expect: {verdict: legal, cites: [Q1.3|M1.3]}
- id: hf3-r1-15
  title: Powersat lifts a basic freighter off a size 1 site
  move:
    ruleset: hf3
    action: lift-off
    without: [freighter]
    facts: {player: green, politics: capitalism, craft: freighter, powersat: you, bernal_at_home: true,
      site: {size: 1, factory: nobody}}
  expect: {verdict: legal, cites: [R2.3, H3.1.5|H5.1], figures: {net_thrust: 2}}
- id: hf3-r1-17
  title: Powersat is lost in Anarchy
  move:
    ruleset: hf3
    action: land
    facts: {player: green, politics: anarchy, powersat: you, bernal_at_home: true, pushable: true,
      base_thrust: 3, mass_modifier: 0, site: {size: 3, factory: nobody}}
  expect: {verdict: illegal, cites: [H5.1, Q2.2|B19.4], figures: {net_thrust: 3}}
- id: hf3-r2-11
  title: A reactor adds nothing to a GW Thruster's landing
  move:
    ruleset: hf3
    action: land
    facts: {player: green, gw_thruster: true, base_thrust: 2, afterburn: true, afterburn_gain: 3, mass_modifier: -1, supports: [{thrust: 2, role: in-chain}], solar_powered: false, site: {size: 4, factory: nobody}, approach: direct}
  expect: {verdict: illegal, cites: [H5.1, H3.1.3|K6.1], figures: {net_thrust: 4}}
- id: hf3-r2-14
  title: A starship Rocket lands on a comet out of season
  move:
    ruleset: hf3
    action: land
    facts: {player: white, sunspot: red, craft: rocket, starship: true, net_thrust: 3, site: {size: 1, comet_color: blue}, approach: direct}
  expect: {verdict: legal, cites: [H6.4|L1.1.1]}
- id: hf3-r2-37
  title: A sail's landing turns on the zone
  move:
    ruleset: hf3
    action: land
    facts: {player: white, sail: solar-sail, solar_powered: true, base_thrust: 1, mass_modifier: 1, site: {size: 2, factory: nobody}, approach: direct}
  expect: {verdict: needs-facts, cites: [H3.1.4|K6.2]}
- id: hf3-r2-more-consent-cited
  title: An opponent's consent is cited for an assist
  move:
    ruleset: hf3
    action: land
    facts: {site: {size: 3, factory: opponent, permission: true}, net_thrust: 1}
  expect: {verdict: legal, cites: [H5.4.4, D8]}
- id: hf3-r3-07
  title: Thrust 2 leaves Saturn Aerostat
  move:
    ruleset: hf3
    action: lift-off
    facts: {net_thrust: 2, site: {size: 11, aerostat: true, factory: nobody}}
  expect: {verdict: legal, cites: [H5.1]}
- id: hf3-r3-08
  title: A Mobile Factory lands itself on a rival's claim
  move:
    ruleset: hf3
    action: land
    facts: {craft: mobile-factory, freighter_promoted: true, net_thrust: 1, site: {size: 3, claimed: true,
      factory: nobody, permission: false}}
  expect: {verdict: legal, cites: [H5.4.5]}
- id: hf3-r3-09
  title: A starship Freighter waits for the comet's season
  move:
    ruleset: hf3
    action: land
    facts: {craft: freighter, freighter_promoted: true, starship: true, net_thrust: 2, sunspot: yellow,
      site: {size: 1, comet_color: red}}
  expect: {verdict: illegal, cites: [H6.4|L1.1.1]}
- id: hf3-r3-10
  title: A Bernal stays off the Kreutz Sungrazer in season
  move:
    ruleset: hf3
    action: land
    facts: {craft: bernal, net_thrust: 3, sunspot: yellow, site: {name: Kreutz Sungrazer, size: 1,
      comet_color: yellow}}
  expect: {verdict: illegal, cites: [H1.4|Q1.4]}
- id: hf3-kamikaze-without-war
  title: A kamikaze landing is allowed with no word about War
  move: {ruleset: hf3, action: land, facts: {site: {size: 5}, net_thrust: 1, kamikaze: true, missile_aboard: true}}
  expect: {verdict: needs-facts, cites: [J4.3, J1.3]}
- id: hf3-lander-burn-empty-tanks-land
  title: land passes a Lander Burn with fuel_aboard 0
  move: {ruleset: hf3, action: land, facts: {site: {size: 8}, approach: lander-burn, net_thrust: 9, fuel_aboard: 0}}
  expect: {verdict: illegal, cites: [H4.1.2, H5.2]}
- id: hf3-basic-freighter-thrust-4
  title: The cardless Freighter lands on thrust 4
  move: {ruleset: hf3, action: land, without: [freighter], facts: {craft: freighter, base_thrust: 4, site: {size: 3}}}
  expect: {verdict: illegal, cites: [R2.3, H5.1]}
- id: hf3-claimed-thrust-beats-parts
  title: A miscounted net thrust is believed over its parts
  move: {ruleset: hf3, action: land, facts: {site: {size: 4}, net_thrust: 5, base_thrust: 3, mass_modifier: -1}}
  expect: {verdict: illegal, cites: [H5.1]}
- id: hf3-phobos-size-known
  title: The book "cannot settle" the size of Phobos
  move: {ruleset: hf3, action: land, facts: {site: {name: Phobos}, net_thrust: 2}}
  expect: {verdict: illegal, cites: [H5.1, M2.3]}
- id: hf3-kamikaze-at-new-attica
  title: A kamikaze lands on the New Attica Secessionists in peacetime
  move: {ruleset: hf3, action: land, facts: {site: {size: 5}, net_thrust: 1, kamikaze: true, missile_aboard: true, politics: start, new_attica: true}}
  expect: {verdict: legal, cites: [Q2.11.15, J4.3]}
- id: hf3-kamikaze-lift-off-bernal
  title: A lift-off has the kamikaze rules too
  move: {ruleset: hf3, action: lift-off, facts: {craft: bernal, kamikaze: true, site: {size: 1}, net_thrust: 3}}
  expect: {verdict: illegal, cites: [J4.3]}
- id: hf3-land-arsia
  title: The book gives the size of Arsia Mons
  move: {ruleset: hf3, action: land, facts: {net_thrust: 10, site: {name: "Mars: Arsia Mons caves"}}}
  expect: {verdict: illegal, cites: [H5.1, M2.3]}
- id: hf3-land-suggests-factory
  title: A weak landing suggests a factory
  move: {ruleset: hf3, action: land, facts: {net_thrust: 1, site: {size: 4}}}
  expect: {verdict: illegal, cites: [H5.1], remedy: {site.factory: you}}
- id: hf3-land-suggests-aerobrake
  title: A weak landing suggests an aerobrake
  move: {ruleset: hf3, action: land, facts: {net_thrust: 1, site: {size: 8}}}
  expect: {verdict: illegal, cites: [H5.1], remedy: {approach: aerobrake}}
- id: hf3-lift-suggests-factory
  title: A weak lift-off suggests a factory
  move: {ruleset: hf3, action: lift-off, facts: {net_thrust: 1, site: {size: 4}}}
  expect: {verdict: illegal, cites: [H5.1], remedy: {site.factory: you}}
- id: hf3-lift-big-site-empty
  title: A big site is not left with empty tanks
  move: {ruleset: hf3, action: lift-off, facts: {net_thrust: 7, site: {size: 6}, dry_mass: 4, wet_mass: 4}}
  expect: {verdict: illegal, cites: [H4.1.2, H5.4.1]}
- id: hf3-land-seed-sail
  title: The Seed Sail's aerobrake is open in a landing too
  move: {ruleset: hf3, action: land, facts: {net_thrust: 1, approach: aerobrake, seed_sail: true, site: {size: 8}}}
  expect: {verdict: undecidable, cites: [Q2.11.5]}
- id: hf3-land-red-hermes
  title: Only a blue comet can be a Hermes
  move: {ruleset: hf3, action: land, facts: {net_thrust: 3, from_hermes: true, sunspot: blue, site: {size: 1, comet_color: red}}}
  expect: {verdict: illegal, cites: [H6.4]}
- id: hf3-land-fixed-factory
  title: A factory moves only with a promoted Freighter
  move: {ruleset: hf3, action: land, facts: {craft: mobile-factory, freighter_promoted: false, site: {size: 2, claimed: true}}}
  expect: {verdict: illegal, cites: [B16]}
- id: hf3-land-thrust-beyond-any-class
  title: No mass class makes base 1 into net 5
  move: {ruleset: hf3, action: land, facts: {net_thrust: 5, base_thrust: 1, site: {size: 4}}}
  expect: {verdict: illegal, cites: [H3]}
- id: hf3-a-freighters-base-thrust-is-1
  title: A Freighter's base thrust is 1
  move: {ruleset: hf3, action: land, facts: {craft: freighter, base_thrust: 4, site: {size: 3}}}
  expect: {verdict: illegal, cites: [H5.1]}
- id: hf3-a-freighter-that-nothing-pushes-has-thrust-1
  title: A Freighter that nothing pushes has thrust 1
  move: {ruleset: hf3, action: land, facts: {craft: freighter, net_thrust: 2, push_factory: nobody, powersat: nobody, site: {size: 1}}}
  expect: {verdict: illegal, cites: [H3]}
- id: hf3-a-solar-thrusters-total-is-held-to-its-parts
  title: A solar thruster's total is held to its parts
  move: {ruleset: hf3, action: land, facts: {net_thrust: 9, base_thrust: 2, solar_powered: true, solar_modifier: 0, site: {size: 5}}}
  expect: {verdict: illegal, cites: [H3]}
- id: hf3-a-gw-afterburns-total-is-held-to-its-parts
  title: A GW afterburn's total is held to its parts
  move: {ruleset: hf3, action: land, facts: {net_thrust: 14, base_thrust: 2, gw_thruster: true, afterburn: true, afterburn_gain: 3, site: {size: 5}}}
  expect: {verdict: illegal, cites: [H3]}
- id: hf3-asking-for-an-assist-makes-no-claim-appear
  title: Asking for an assist makes no claim appear
  move: {ruleset: hf3, action: land, facts: {craft: mobile-factory, site: {size: 3, factory_assist: "yes", claimed: false}}}
  expect: {verdict: illegal, cites: [H5.4.5]}
