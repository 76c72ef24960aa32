await game.modules.get("keen-ears").api.search({ area: "room", for: "both", dialog: true });
