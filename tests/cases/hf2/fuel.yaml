# Model-written moves for: refuel, convert-fuel, activate-thruster, net-thrust.

- id: hf2-034
  title: Only matching dirtsides give isotope
  move: {ruleset: hf2, action: refuel, facts: {method: factory, thruster: gw, thruster_type: S, place: bernal, bernal_promoted: true, dirtsides: [S, S, C], stated_fuel: 3}}
  expect: {verdict: illegal, cites: ['21.2']}
  figure_names: {max_tanks: fuel}
- id: hf2-035
  title: The Zubrin turns on the site's type
  move: {ruleset: hf2, action: refuel, facts: {method: factory, thruster: zubrin, site.hydration: 3, stated_fuel: 1}}
  expect: {verdict: needs-facts, cites: ['21.2'], asks: site.spectral_type}
- id: hf2-refuel-factory-gives-gw-thruster-one
  title: A factory gives a GW thruster one tank
  move: {ruleset: hf2, action: refuel, facts: {thruster: gw, method: factory, same_letter: true, stated_fuel: 1}}
  expect: {verdict: legal, cites: ['21.2'], figures: {fuel: 1}}
- id: hf2-refuel-not-two
  title: Not two
  move: {ruleset: hf2, action: refuel, facts: {thruster: gw, method: factory, same_letter: true, stated_fuel: 2}}
  expect: {verdict: illegal, cites: ['21.2'], remedy: {stated_fuel: 1}}
- id: hf2-refuel-not-twice-turn
  title: Not twice a turn
  move: {ruleset: hf2, action: refuel, facts: {thruster: gw, method: factory, same_letter: true, earlier_tanks: 1}}
  expect: {verdict: illegal, cites: ['21.2']}
- id: hf2-refuel-isru-1-on-hydra-gives
  title: ISRU 1 on Hydra gives four
  move: {ruleset: hf2, action: refuel, facts: {thruster: gw, method: isru, thruster_type: D, site.spectral_type: D, isru: 1, site.hydration: 4, stated_fuel: 4}}
  expect: {verdict: legal, cites: ['21.2'], figures: {fuel: 4}}
- id: hf2-refuel-each-matching-dirtside-gives-one
  title: Each matching dirtside gives one
  move: {ruleset: hf2, action: refuel, facts: {thruster: gw, method: factory, place: bernal, thruster_type: S, dirtsides: [S, C, S], stated_fuel: 2}}
  expect: {verdict: legal, cites: ['21.2'], figures: {fuel: 2}}
- id: hf2-refuel-zubrin-needs-s
  title: The Zubrin needs S
  move: {ruleset: hf2, action: refuel, facts: {thruster: zubrin, method: factory, site.spectral_type: M}}
  expect: {verdict: illegal, cites: ['21.2']}
- id: hf2-refuel-without-module-zubrin-takes-water
  title: Without the module the Zubrin takes water
  move: {ruleset: hf2, action: refuel, without: [gw-thruster], facts: {thruster: zubrin, method: factory, site.spectral_type: M}}
  expect: {verdict: legal, cites: [17.0C], says: "Without the GW Thruster Module, the"}
- id: hf2-refuel-wt-do-not-fuel-gw
  title: WT do not fuel a GW thruster
  move: {ruleset: hf2, action: refuel, facts: {thruster: gw, method: wt}}
  expect: {verdict: illegal, cites: ['21.2']}
- id: hf2-refuel-dirtside-sends-water-up
  title: A dirtside sends water up
  move: {ruleset: hf2, action: refuel, facts: {thruster: mw, method: factory, place: bernal, dirtsides: [C]}}
  expect: {verdict: legal, cites: [19.4A], says: An MW rocket may take}
- id: hf2-refuel-reds-bernal-fills-up-at
  title: Red's Bernal fills up at home for free
  move: {ruleset: hf2, action: refuel, facts: {thruster: bernal, method: factory, place: bernal, player: red, stated_fuel: 6, paid: 0}}
  expect: {verdict: legal, cites: [19.5B], figures: {cost: 0}, says: One factory refuel fills all}
- id: hf2-refuel-oranges-bernal-takes-no-dirt
  title: Orange's Bernal takes no dirt
  move: {ruleset: hf2, action: refuel, facts: {thruster: bernal, method: dirt, player: orange}}
  expect: {verdict: illegal, cites: [19.5B]}
- id: hf2-refuel-water-amounts-are-in-base
  title: Water amounts are in the base game
  move: {ruleset: hf2, action: refuel, facts: {thruster: mw, method: factory, stated_fuel: 8}}
  expect: {verdict: undecidable, cites: [17.0C]}
- id: hf2-movement-bernal-fills-nowhere
  title: Away from home and dirtsides a Bernal has no factory refuel
  move: {ruleset: hf2, action: refuel, facts: {player: red, thruster: bernal, method: factory, bernal_at_home: false, dirtsides: []}}
  expect: {verdict: illegal, cites: [19.5B]}
- id: hf2-r1-24
  title: Two matching dirtsides give two tanks
  move:
    ruleset: hf2
    action: refuel
    facts: {player: green, method: factory, thruster: gw, thruster_type: D, place: bernal,
      bernal_promoted: true, dirtsides: [D, D, C], stated_fuel: 2, earlier_tanks: 0}
  expect: {verdict: legal, cites: ["21.2"], figures: {fuel: 2}}
- id: hf2-r1-25
  title: The Zubrin Drive takes no fuel at a C site
  move:
    ruleset: hf2
    action: refuel
    facts: {player: white, method: factory, thruster: zubrin, place: site, site.spectral_type: C, stated_fuel: 1}
  expect: {verdict: illegal, cites: ["21.2"]}
- id: hf2-r2-13
  title: Only matching dirtsides give isotope
  move:
    ruleset: hf2
    action: refuel
    facts: {player: red, thruster: gw, thruster_type: D, method: factory, place: bernal, bernal_promoted: true, dirtsides: [D, D, C], stated_fuel: 3}
  expect: {verdict: illegal, cites: ['21.2'], figures: {fuel: 2}}
- id: hf2-r2-14
  title: Without GW thrusters the Zubrin takes water
  move:
    ruleset: hf2
    action: refuel
    without: [gw-thruster]
    facts: {player: orange, thruster: zubrin, method: factory, place: site, site.spectral_type: C}
  expect: {verdict: legal, cites: [14.2B]}
- id: hf2-r3-25
  title: ISRU 1 draws four tanks of isotope at Hydra
  move: {ruleset: hf2, action: refuel, facts: {player: green, method: isru, thruster: gw, thruster_type: D, site.spectral_type: D, site.hydration: 4, isru: 1, stated_fuel: 4}}
  expect: {verdict: legal, cites: ["21.2"], figures: {fuel: 4}}
- id: hf2-refuel-refuel-goes-by-letters
  title: A refuel goes by the letters
  move: {ruleset: hf2, action: refuel, facts: {thruster: gw, method: factory, same_letter: true, thruster_type: M, site.spectral_type: S}}
  expect: {verdict: illegal, cites: ['21.2']}
- id: hf2-refuel-factory-refuel-needs-factory
  title: A factory refuel needs a factory
  move: {ruleset: hf2, action: refuel, facts: {thruster: mw, method: factory, site.factory: nobody}}
  expect: {verdict: illegal, cites: ['14.5']}
- id: hf2-refuel-buying-fuel-asks-where-craft-is
  title: Buying fuel asks where the craft is
  move: {ruleset: hf2, action: refuel, facts: {thruster: mw, method: wt}}
  expect: {verdict: needs-facts, cites: [19.2B], asks: place}
- id: hf2-convert-fuel-wt-are-at-bernal
  title: WT are at the Bernal
  move: {ruleset: hf2, action: convert-fuel, facts: {conversion: wt-to-fuel, place: leo}}
  expect: {verdict: illegal, cites: [19.2B]}
- id: hf2-convert-fuel-wt-are-in-leo-once
  title: WT are in LEO once it leaves
  move: {ruleset: hf2, action: convert-fuel, facts: {conversion: wt-to-fuel, place: leo, bernal_at_home: false}}
  expect: {verdict: legal, cites: [19.2B]}
- id: hf2-convert-fuel-dirt-does-not-become-wt
  title: Dirt does not become WT
  move: {ruleset: hf2, action: convert-fuel, facts: {conversion: fuel-to-wt, thruster: bernal, player: red}}
  expect: {verdict: illegal, cites: [19.5B]}
- id: hf2-convert-fuel-oranges-water-does
  title: Orange's water does
  move: {ruleset: hf2, action: convert-fuel, facts: {conversion: fuel-to-wt, thruster: bernal, player: orange}}
  expect: {verdict: legal, cites: [19.5B], says: Any Bernal may be fueled}
- id: hf2-convert-fuel-odd-steps-are-lost
  title: Odd steps are lost
  move: {ruleset: hf2, action: convert-fuel, facts: {conversion: transfer, keeps_odd_steps: true}}
  expect: {verdict: illegal, cites: [17.0C]}
- id: hf2-convert-fuel-unpromoted-bernal-buys-no-fuel
  title: An unpromoted Bernal buys no fuel
  move: {ruleset: hf2, action: convert-fuel, facts: {conversion: wt-to-fuel, thruster: bernal, place: bernal, bernal_promoted: false}}
  expect: {verdict: illegal, cites: [19.5B]}
- id: hf2-032
  title: A GW thruster does not run on water
  move: {ruleset: hf2, action: activate-thruster, facts: {thruster: gw, thruster_type: M, last_fuel: water}}
  expect: {verdict: illegal, cites: [17.0D]}
- id: hf2-activate-thruster-crew-lands-on-isotope
  title: A crew lands on isotope
  move: {ruleset: hf2, action: activate-thruster, facts: {thruster: mw, last_fuel: isotope}}
  expect: {verdict: legal, cites: ['21.2', 17.0D], says: An MW thruster or robonaut}
- id: hf2-activate-thruster-gw-thruster-runs-on-isotope
  title: A GW thruster runs on its isotope
  move: {ruleset: hf2, action: activate-thruster, facts: {thruster: gw, last_fuel: isotope, thruster_type: M, isotope_type: M}}
  expect: {verdict: legal, cites: [17.0D]}
- id: hf2-activate-thruster-not-on-mixture
  title: Not on a mixture
  move: {ruleset: hf2, action: activate-thruster, facts: {thruster: gw, last_fuel: part-isotope}}
  expect: {verdict: illegal, cites: [17.0D]}
- id: hf2-activate-thruster-dirt-chokes-water-thruster
  title: Dirt chokes a water thruster
  move: {ruleset: hf2, action: activate-thruster, facts: {thruster: mw, last_fuel: dirt}}
  expect: {verdict: illegal, cites: [17.0D]}
- id: hf2-activate-thruster-freighter-at-limit
  title: A freighter at its limit
  move: {ruleset: hf2, action: activate-thruster, facts: {thruster: freighter, last_fuel: water, cargo_mass: 4, load_limit: 4}}
  expect: {verdict: legal, cites: [17.0D]}
- id: hf2-activate-thruster-freighter-over-limit
  title: A freighter over its limit
  move: {ruleset: hf2, action: activate-thruster, facts: {thruster: freighter, cargo_mass: 5, load_limit: 4}}
  expect: {verdict: illegal, cites: [17.0D]}
- id: hf2-activate-thruster-colonist-needs-missile
  title: A colonist needs a missile
  move: {ruleset: hf2, action: activate-thruster, facts: {thruster: mw, colonist: true, missile: false}}
  expect: {verdict: illegal, cites: [20.3D]}
- id: hf2-activate-thruster-no-freighter-card
  title: Without its module no freighter is activated
  move: {ruleset: hf2, action: activate-thruster, without: [freighter], facts: {thruster: freighter}}
  expect: {verdict: illegal, cites: [14.2B]}
- id: hf2-permissions-own-isotope
  title: A GW thruster runs on its isotope
  move: {ruleset: hf2, action: activate-thruster, facts: {thruster: gw, last_fuel: isotope}}
  expect: {verdict: legal, cites: [17.0D], says: may be activated after}
- id: hf2-permissions-zubrin-water
  title: The Zubrin takes water without the module
  move: {ruleset: hf2, action: activate-thruster, without: [gw-thruster], facts: {thruster: zubrin, last_fuel: water}}
  expect: {verdict: legal, cites: [14.2B], says: needs no isotope}
- id: hf2-r1-16
  title: Dirt in the tanks rules out a water thruster
  move:
    ruleset: hf2
    action: activate-thruster
    facts: {thruster: mw, last_fuel: dirt, bernal_promoted: true}
  expect: {verdict: illegal, cites: ["17.0D"]}
- id: hf2-orange-bernal-on-dirt
  title: Orange's Bernal is activated on dirt
  move: {ruleset: hf2, action: activate-thruster, facts: {thruster: bernal, last_fuel: dirt, player: orange}}
  expect: {verdict: illegal, cites: [19.5B]}
- id: hf2-activate-thruster-letters-outweigh-word-that-they-match
  title: Letters outweigh the word that they match
  move: {ruleset: hf2, action: activate-thruster, facts: {thruster: gw, last_fuel: isotope, same_letter: true, thruster_type: M, isotope_type: S}}
  expect: {verdict: illegal, cites: [17.0D]}
- id: hf2-activate-thruster-thruster-lacks-listed-support
  title: A thruster lacks a listed support
  move: {ruleset: hf2, action: activate-thruster, facts: {thruster: mw, last_fuel: water, supports_needed: [electric-generator], supports_aboard: [radiator]}}
  expect: {verdict: illegal, cites: [17.0A]}
- id: hf2-net-thrust-spheromak-afterburns-to-10
  title: A Spheromak afterburns to 10
  move: {ruleset: hf2, action: net-thrust, facts: {thruster: gw, base_thrust: 6, mass_modifier: -1, afterburn_gain: 5}}
  expect: {verdict: legal, cites: [17.0A, '21.3'], figures: {net_thrust: 10, therms: 1, afterburn_steps: 1, largest_site: 9}, says: Modified thrust is the printed}
- id: hf2-net-thrust-reds-bernal-has-thrust-3
  title: Red's Bernal has thrust 3
  move: {ruleset: hf2, action: net-thrust, facts: {thruster: bernal, base_thrust: 3, mass_modifier: -1, support_modifier: 1, stated_net_thrust: 3}}
  expect: {verdict: legal, cites: [17.0A], says: Modified thrust is the printed}
- id: hf2-net-thrust-powersat-pushes-bernal
  title: The Powersat pushes a Bernal
  move: {ruleset: hf2, action: net-thrust, facts: {thruster: bernal, base_thrust: 3, mass_modifier: 0, powersat_thrust: 1}}
  expect: {verdict: legal, cites: ['14.7'], figures: {net_thrust: 4}, says: The Powersat adds its thrust}
- id: hf2-net-thrust-powersat-pushes-no-gw-thruster
  title: The Powersat pushes no GW thruster
  move: {ruleset: hf2, action: net-thrust, facts: {thruster: gw, powersat_thrust: 1}}
  expect: {verdict: illegal, cites: ['14.7']}
- id: hf2-net-thrust-gw-afterburn-costs-one-step
  title: A GW afterburn costs one step
  move: {ruleset: hf2, action: net-thrust, facts: {thruster: gw, stated_afterburn_steps: 2}}
  expect: {verdict: illegal, cites: ['21.3', '21.0']}
- id: hf2-net-thrust-mw-afterburn-in-base-game
  title: An MW afterburn is in the base game
  move: {ruleset: hf2, action: net-thrust, facts: {stated_afterburn_steps: 2}}
  expect: {verdict: undecidable, cites: [17.0A]}
- id: hf2-net-thrust-powersat-bernal-away
  title: Green loses the Powersat with its Bernal away
  move: {ruleset: hf2, action: net-thrust, facts: {base_thrust: 4, mass_modifier: 0, powersat_thrust: 1, player: green, bernal_at_home: false}}
  expect: {verdict: illegal, cites: [19.3A]}
- id: hf2-net-thrust-powersat-ersatz
  title: An Ersatz-Bernal brings the Powersat back
  move: {ruleset: hf2, action: net-thrust, facts: {base_thrust: 4, mass_modifier: 0, powersat_thrust: 1, player: green, bernal_at_home: false, ersatz_bernal: true}}
  expect: {verdict: legal, cites: [17.0A], figures: {net_thrust: 5}}
- id: hf2-net-thrust-war-without-powersat
  title: War changes nothing for a rocket that is not pushed
  move: {ruleset: hf2, action: net-thrust, facts: {base_thrust: 4, mass_modifier: -1, politics: war}}
  expect: {verdict: legal, cites: [17.0A], figures: {net_thrust: 3}}
- id: hf2-net-thrust-afterburn-needs-fuel
  title: An afterburn needs fuel
  move: {ruleset: hf2, action: net-thrust, facts: {thruster: gw, base_thrust: 6, mass_modifier: 0, afterburn_gain: 5, fuel_aboard: 0}}
  expect: {verdict: illegal, cites: [17.0A]}
- id: hf2-refuel-bernal-takes-more-than-six
  title: How much more a light Bernal holds is on the Rocket Diagram
  move: {ruleset: hf2, action: refuel, facts: {thruster: bernal, method: factory, place: bernal, player: red, stated_fuel: 9}}
  expect: {verdict: undecidable, cites: [19.5B]}
- id: hf2-fueling-with-wt-takes-no-operation
  title: Fueling with WT takes no operation
  move: {ruleset: hf2, action: refuel, facts: {thruster: mw, method: wt, place: bernal, already_operated: true}}
  expect: {verdict: legal, cites: ['16.0']}
- id: hf2-when-a-craft-scoops-is-the-base-games
  title: When a craft scoops is the base game's
  move: {ruleset: hf2, action: refuel, facts: {thruster: gw, method: scoop, same_letter: true, moment: during-movement}}
  expect: {verdict: undecidable, cites: [17.0C]}
- id: hf2-an-opponents-pump-is-the-base-games
  title: An opponent's pump is the base game's
  move: {ruleset: hf2, action: refuel, facts: {thruster: gw, method: factory, same_letter: true, site: {factory: opponent}}}
  expect: {verdict: undecidable, cites: [17.0C]}
- id: hf2-a-bernal-in-leo-has-no-free-fill
  title: A Bernal in LEO has no free fill
  move: {ruleset: hf2, action: refuel, facts: {thruster: bernal, method: factory, place: leo, player: red, dirtsides: []}}
  expect: {verdict: illegal, cites: [19.5B]}
- id: hf2-a-bernal-in-its-start-orbit-fills-with-dirt
  title: A Bernal in its start orbit fills with dirt
  move: {ruleset: hf2, action: refuel, facts: {thruster: bernal, method: dirt, place: bernal, player: red}}
  expect: {verdict: legal, cites: [19.5B]}
- id: hf2-oranges-bernal-takes-no-dirt-in-orbit
  title: Orange's Bernal takes no dirt in orbit
  move: {ruleset: hf2, action: refuel, facts: {thruster: bernal, method: dirt, place: bernal, player: orange}}
  expect: {verdict: illegal, cites: [19.5B]}
- id: hf2-there-is-no-isotope-to-scoop-in-leo
  title: There is no isotope to scoop in LEO
  move: {ruleset: hf2, action: refuel, facts: {thruster: gw, method: scoop, place: leo, same_letter: true}}
  expect: {verdict: illegal, cites: ['21.2']}
- id: hf2-fuel-is-not-cashed-at-a-site
  title: Fuel is not cashed at a site
  move: {ruleset: hf2, action: convert-fuel, facts: {conversion: fuel-to-wt, thruster: mw, place: site}}
  expect: {verdict: illegal, cites: [19.2B]}
- id: hf2-fuel-is-cashed-at-the-depot
  title: Fuel is cashed at the depot
  move: {ruleset: hf2, action: convert-fuel, facts: {conversion: fuel-to-wt, thruster: mw, place: bernal}}
  expect: {verdict: legal, cites: [19.5B]}
- id: hf2-a-bernal-in-leo-finds-its-wt-there
  title: A Bernal in LEO finds its WT there
  move: {ruleset: hf2, action: convert-fuel, facts: {conversion: wt-to-fuel, thruster: bernal, place: leo, player: red}}
  expect: {verdict: legal, cites: [19.5B]}
