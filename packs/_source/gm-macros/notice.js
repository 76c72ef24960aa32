await game.modules.get("keen-ears").api.notice({ dialog: true });
