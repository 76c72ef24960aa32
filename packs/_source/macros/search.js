await game.modules.get("keen-ears").api.search({ dialog: true });
